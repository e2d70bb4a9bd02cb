import { readFileSync } from 'node:fs';
import { hand } from './players/elewenjewe';
import { expect as usually, test } from './support/fixtures';
import { button } from './support/rooms';

/** These pages compile the engine, which is slow on a busy machine. */
const expect = usually.configure({ timeout: 60_000 });

test('what version 2 kept in a browser opens whole', async ({ newPlayer, server }) => {
  const file = new URL('../../tests/fixtures/v2/browser.json', import.meta.url);
  const kept = JSON.parse(readFileSync(file, 'utf8')) as { localStorage: [] };
  const origins = [{ ...kept, origin: server.url }];
  const page = await newPlayer({ storageState: { cookies: [], origins } });

  await page.goto('/');
  await expect(button(page, /^Level 15 of/)).toBeVisible();
  await page.getByRole('link', { name: 'Back to the match on this device' }).click();
  await button(page, /show my cards/).click();
  await expect(hand(page).getByRole('button')).toHaveCount(4);

  await page.goto('/matches');
  const played = page.getByRole('region', { name: 'Played on this device' });
  await expect(played.getByRole('listitem')).toContainText(['Adé, Bísí', 'Awa wins']);
  await page.getByRole('link', { name: 'Move by move' }).click();
  await expect(page.getByRole('tab', { name: 'Coach' })).toBeVisible();

  await page.goto('/puzzles/elewenjewe');
  await expect(page.getByText(/^You have solved 1 of \d+, 1 at the first try/)).toBeVisible();

  await page.goto('/analysis');
  await expect(page.getByRole('region', { name: 'Moves' })).toContainText('Ẹ wò ó');
});
