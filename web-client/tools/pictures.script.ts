// Draws the icons and the link preview in public/ from the client's own artwork.
import { readFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { saveSmall } from './shrink';

const inline = (file: string, type = 'image/svg+xml') =>
  `data:${type};base64,${readFileSync(file, 'base64')}`;

test('icons', async ({ page }) => {
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<body style="margin:0;height:100vh;background:#222e74 url(${inline('src/icon.svg')}) center/88% no-repeat">`,
    );
    saveSmall(await page.screenshot(), `public/icon-${size}.png`, 12);
  }
});

test('link preview', async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.setContent(`
    <style>
      @font-face { font-family: Title; src: url(${inline('src/fonts/serif-bold.woff2', 'font/woff2')}) }
      body { margin: 0; height: 630px; display: grid; place-content: center; justify-items: center; gap: 18px;
        background: #222e74 url(${inline('src/styles/adire.svg')}) center/400px; color: #f8f4e8; font: 58px Title }
    </style>
    <img width="600" src="${inline('src/home/elewenjewe.svg')}">
    <div>Eléwénjewé · Awèlé</div>
    <img width="600" src="${inline('src/home/awele.svg')}">`);
  await page.evaluate(() => document.fonts.ready);
  saveSmall(await page.screenshot(), 'public/preview.png');
});
