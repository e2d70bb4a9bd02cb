import type { Page } from '@playwright/test';
import { expect } from './fixtures';
import { button } from './rooms';
import type { Server } from './server';

export const keepButton = (page: Page) => button(page, /^Keep for offline \(\d+ kB\)$/);

/** A first visit, and the tap. The page's browser must allow service workers. */
export async function keepForOffline(page: Page, server: Server): Promise<void> {
  await page.goto(server.url);
  await keepButton(page).click();
  await expect(page.getByText('Kept for offline')).toBeVisible({ timeout: 120_000 });
}

/** The server is ended and the browser's own cache emptied, so only what was kept can answer. */
export async function cutNetwork(page: Page, server: Server): Promise<void> {
  await server.kill();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.clearBrowserCache');
  await page.evaluate(() => caches.delete('elewenjewe'));
}
