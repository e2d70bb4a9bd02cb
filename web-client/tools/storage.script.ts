// Writes what a browser keeps after some use, for later versions to be tested against.
import { readFileSync, writeFileSync } from 'node:fs';
import { cup } from '../e2e/players/awele';
import { takeTurn } from '../e2e/players/elewenjewe';
import { expect, test } from '../e2e/support/fixtures';
import { expectMyTurn } from '../e2e/support/play';
import { button, result } from '../e2e/support/rooms';

test('storage', async ({ page }) => {
  const file = process.env.KEEP_STORAGE_IN;
  if (!file) throw new Error('KEEP_STORAGE_IN must name the file to write.');
  const seat = async (game: string, names: string[]) => {
    await page.goto('/');
    const card = page.getByRole('region', { name: game });
    await card.getByRole('link', { name: 'Two on this phone' }).click();
    for (const [at, name] of names.entries())
      await page.getByLabel(`Name of player ${at + 1}`).fill(name);
    await button(page, 'Start the match').click();
  };

  await seat('Awèlé', ['Awa', 'Koné']);
  for (const letter of ['F', 'f']) await cup(page, letter).click();
  await button(page, 'Menu').click();
  await button(page, 'Koné resigns').click();
  await button(page.getByRole('dialog', { name: 'Resign this match?' }), 'Koné resigns').click();
  await expect(result(page)).toContainText('Awa wins');

  await seat('Eléwénjewé', ['Adé', 'Bísí']);
  await button(page, /show my cards/).click();
  await expectMyTurn(page);
  await takeTurn(page);
  await expect(button(page, /show my cards/)).toBeVisible();

  await page.goto('/analysis');
  await button(page, 'Import').click();
  await page.getByLabel('Paste a game').fill('[South "Adé"] 1. F {Ẹ wò ó} f (1... a) 2. B');
  await button(page, 'Open').click();
  await expect(page.getByRole('region', { name: 'Moves' })).toContainText('Ẹ wò ó');

  const puzzles = readFileSync('src/puzzles/collections/elewenjewe.txt', 'utf8');
  await page.goto(`/puzzles/elewenjewe/${/^(\w+) legal .*\|$/m.exec(puzzles)?.[1] ?? ''}`);
  await button(page, 'Fine by me').click();
  await expect(page.getByText('Well judged.')).toBeVisible();

  await page.goto('/');
  await button(page.getByRole('region', { name: 'Awèlé' }), /^Level 1 of/).click();
  await button(page, /^Expert/).click();

  const { origins } = await page.context().storageState({ indexedDB: true });
  writeFileSync(file, `${JSON.stringify({ ...origins[0], origin: undefined })}\n`);
});
