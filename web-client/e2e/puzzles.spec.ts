import { readFileSync } from 'node:fs';
import { cup } from './players/awele';
import { board, choose } from './players/elewenjewe';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { button } from './support/rooms';

// A place where it is far from midnight, when the day's puzzle changes.
test.use({ timezoneId: Math.abs(new Date().getUTCHours() - 12) < 6 ? 'UTC' : 'Etc/GMT+12' });

const linesOf = (game: string) =>
  readFileSync(new URL(`../src/puzzles/collections/${game}.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n');

/** The id and the text of the first puzzle whose line matches. */
function find(game: string, pattern: RegExp): [id: string, text: string] {
  const line = linesOf(game).find((one) => pattern.test(one)) ?? '';
  const [id = '', , , ...text] = line.split(' ');
  return [id, text.join(' ')];
}

test('an Awèlé puzzle is missed and then solved, and the progress is kept', async ({ page }) => {
  const [id, text] = find('awele', / run medium .* \w{3}$/);
  const [first = '', , second = ''] = text.slice(-3);
  const [own = '', other = ''] = text.split('-').slice(12);
  await page.goto(`/puzzles/awele/${id}?theme`);
  await expect(page.getByText(`Captured: you ${own}, opponent ${other}`)).toBeVisible();
  await page
    .locator(`[data-cup][aria-disabled="false"]:not([data-cup="${first}"])`)
    .first()
    .click();
  await button(page, 'Try again').click();
  await cup(page, first).click();
  await expect(page.getByText('That is right.')).toBeVisible();
  await expect(cup(page, second)).toBeEnabled();
  await expect(button(page, 'Hint')).toBeEnabled();
  await cup(page, second).click();
  await button(page, 'Next').click();
  await expect(page).not.toHaveURL(new RegExp(id));
  await expect(page.getByRole('heading', { name: 'Runs' })).toBeVisible();

  await page.goto('/puzzles/awele/unknown');
  await page.getByRole('link', { name: 'All puzzles' }).click();
  const all = linesOf('awele').length;
  await expect(page.getByText(`You have solved 1 of ${all}, 0 at the first try.`)).toBeVisible();
  await audit(page);
  await page.getByRole('link', { name: /today/ }).click();
  await expect(page.getByRole('heading', { name: 'Puzzle of the day' })).toBeVisible();
});

test('a legal scoop is let stand, and a safe Esun is found by counting', async ({ page }) => {
  await page.goto(`/puzzles/elewenjewe/${find('elewenjewe', / legal .*\|$/)[0]}`);
  await button(page, 'Fine by me').click();
  await expect(page.getByText('Well judged.')).toBeVisible();

  const [id, text] = find('elewenjewe', / safe_esun /);
  await page.goto(`/puzzles/elewenjewe/${id}`);
  await expect(board(page)).toHaveAttribute('data-ready', 'true');
  await expect(page.getByRole('table', { name: /Already scooped/ })).toBeVisible();
  await audit(page);
  await choose(page, ...(text.split('|').pop() ?? '').split(/[ +]+/));
  await button(page, 'Build').click();
  await expect(button(page, 'Next')).toBeVisible();
});
