import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { board, expectMyTurn } from './support/play';
import { button, openRoom, startMatch } from './support/rooms';
import { clientDir } from './support/server';
import type { Wire } from './support/wire';

const BUDGET_BYTES = 120_000;
const LULL_MS = 750;
/** Browsers ask for brotli only over https and on this machine. */
const PLAIN_HTTP = { host: 'home.test', coding: 'gzip', budget: 135_000 };
const SECURE = { host: '127.0.0.1', coding: 'br', budget: BUDGET_BYTES };

/** A page is "idle" from its first lull on, and a table asks for some files later than that. */
async function expectNoMoreFiles(page: Page, wire: Wire): Promise<void> {
  for (let before = -1; before !== wire.bytes.files;) {
    before = wire.bytes.files;
    await page.evaluate(async () => (await document.fonts.ready).status);
    await page.waitForTimeout(LULL_MS);
  }
  const files = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  expect(files.filter((name) => /assets\/(worker|engine)/.test(name))).toEqual([]);
  expect(page.workers()).toEqual([]);
}

// English is the lightest language, and either of the others may be the heaviest. A slow table
// needs all that a live one does, and also offers notifications.
for (const { locale, name, sit, way } of [
  { locale: 'fr', name: 'Votre nom', sit: 'Prendre place', way: SECURE },
  { locale: 'fr', name: 'Votre nom', sit: 'Prendre place', way: PLAIN_HTTP },
  { locale: 'yo', name: 'Orúkọ rẹ', sit: 'Jókòó', way: SECURE },
]) {
  test(`an invitation in ${locale} reaches the card table within the budget for ${way.coding}`, async ({
    page: host,
    newPlayer,
    newWire,
  }) => {
    const link = await openRoom(host, {
      settings: { game: 'elewenjewe', preset: 'amateur', clock: { kind: 'slow', turn_s: 86_400 } },
      name: 'Adé',
    });
    const [wire, friend] = [await newWire(), await newPlayer({ locale })];
    const script = friend.waitForResponse(/assets\/index-.*\.js/);
    await friend.goto(wire.url.replace('127.0.0.1', way.host) + new URL(link).pathname);
    expect(await (await script).headerValue('content-encoding')).toBe(way.coding);
    await friend.getByLabel(name).fill('Bísí');
    await button(friend, sit).click();
    await startMatch(host);
    await expect(board(friend)).toBeVisible();
    await expectNoMoreFiles(friend, wire);
    expect(wire.bytes.files).toBeGreaterThan(BUDGET_BYTES / 2);
    expect(wire.bytes.files).toBeLessThanOrEqual(way.budget);
  });
}

test('the first page reaches a table within the budget', async ({ page, newWire }) => {
  const wire = await newWire();
  await page.goto(wire.url);
  await button(page, 'Play the computer').first().click();
  await expectMyTurn(page);
  await expectNoMoreFiles(page, wire);
  expect(wire.bytes.files).toBeLessThanOrEqual(BUDGET_BYTES);
});

test('the client is installable, opens with no server, and updates itself', async ({
  newPlayer,
  ownServer,
}, info) => {
  const folder = info.outputPath('client');
  cpSync(clientDir, folder, { recursive: true });
  const server = await ownServer({ 'client-dir': folder });
  const page = await newPlayer({ serviceWorkers: 'allow' });
  await page.goto(server.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send('Page.getAppManifest')).toMatchObject({ errors: [], url: /manifest/ });

  await page.goto(`${server.url}/r/22222222`);
  await expect(page.getByText('No table has this code')).toBeVisible();
  await server.kill();
  await page.reload();
  await expect(page.getByText('The server cannot be reached')).toBeVisible();

  const index = join(folder, 'index.html');
  writeFileSync(
    index,
    readFileSync(index, 'utf8')
      .replace('</head>', '<meta name="newer"></head>')
      .replace(/(index-[^"]+\.js)/, '$1?2'),
  );
  await server.start();
  await expect(page.locator('meta[name=newer]')).toBeAttached();
});
