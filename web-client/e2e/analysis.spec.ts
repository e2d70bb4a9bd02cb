import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { cup } from './players/awele';
import { board, cardsIn } from './players/elewenjewe';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { countFramesDuring, mostFrames } from './support/frames';
import { button } from './support/rooms';

/** F takes seven seeds, which is a majority. With fewer, the endgame table would be solved first. */
const WINNING = '1-1-2-0-0-3-1-1-2-1-3-3-18-12-S';

const moves = (page: Page) => page.getByRole('region', { name: 'Moves' });
const current = (page: Page) => moves(page).locator('[aria-current="true"]');
const values = (page: Page) => page.getByRole('region', { name: 'Values of the cups' });
const heading = (page: Page) => page.getByRole('heading', { level: 2 });

async function sow(page: Page, letter: string): Promise<void> {
  await expect(page.locator('[data-board]')).toHaveAttribute('data-ready', 'true');
  await cup(page, letter).click();
}

async function importText(page: Page, text: string): Promise<void> {
  await button(page, 'Import').click();
  await page.getByLabel('Paste a game').fill(text);
  await button(page, 'Open').click();
}

async function openRecord(page: Page, text: string): Promise<void> {
  await page.goto('/open');
  await page.getByLabel('Or paste it').fill(text);
  await button(page, 'Open').click();
}

async function practise(page: Page, name: string): Promise<void> {
  await page.getByRole('tab', { name: 'Coach' }).click();
  await button(page, 'Ask the coach').click();
  await button(page, `Try ${name}’s mistakes again`).click();
  await expect(heading(page)).toHaveText('Find a better move');
}

/** Runs in the page. */
function fillStorage(): void {
  for (let size = 1 << 22, key = 0; size > 0; key += 1) {
    try {
      localStorage.setItem(String(key), 'x'.repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test('variations and comments outlast a reload and go out as OGN', async ({ page, newPlayer }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Analysis board' }).click();
  await expect(page.locator('[data-cup] [data-value]')).toHaveCount(6);
  await importText(page, '[South "Adé"] 1. F {<b>first</b>} f 2. B');
  await moves(page).getByRole('button', { name: '1. F' }).click();
  await expect(values(page)).toContainText('for North');
  await sow(page, 'a');
  await sow(page, 'A');
  await page.getByLabel('Comment on A', { exact: true }).fill('Ẹ wò ó');
  await page.reload();

  await expect(current(page)).toHaveText('2. A');
  await expect(moves(page)).toContainText('<b>first</b>');
  await expect(values(page).getByRole('listitem').first()).toContainText(/( [A-Fa-f](\+\d+)?){4}/);
  await values(page).getByRole('switch').click();
  await audit(page);
  const saved = page.waitForEvent('download');
  await button(page, 'Export OGN').click();
  const ogn = await readFile(await (await saved).path(), 'utf8');
  expect(ogn).toContain('[South "Adé"]');
  expect(ogn).toContain('1. F {<b>first</b>} 1... f (1... a 2. A {Ẹ wò ó}) 2. B\n');

  const friend = await newPlayer();
  await friend.goto(page.url());
  await expect(moves(friend).getByRole('button')).toHaveText(['Start', '1. F', 'a', '2. A']);

  await test.step('a bookmark opens the kept board at its own position', async () => {
    await page.goto(page.url().replace('moves=FaA', 'moves=Ff'));
    await expect(current(page)).toHaveText('1… f');
    await expect(moves(page)).toContainText('Ẹ wò ó');
  });

  await test.step('a device that is full says so', async () => {
    await page.evaluate(fillStorage);
    await page.getByLabel('Comment on f', { exact: true }).fill('More than there is room for');
    await expect(page.getByText('This device has no room')).toBeVisible();
  });
});

test('a page that is slowed four times draws while the analysis thinks', async ({ page }) => {
  await countFramesDuring(page, '"moves":"F","think_ms"');
  await page.goto('/analysis');
  await expect(page.locator('[data-cup] [data-value]')).toHaveCount(6);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await sow(page, 'F');
  await expect(values(page)).toContainText(/for North. Depth \d/);
  // A busy machine may draw nothing during one spell, so the search goes on until it has.
  await expect(async () => {
    await button(page, 'Think further').evaluateAll((found: HTMLElement[]) => found[0]?.click());
    expect(await mostFrames(page)).toBeGreaterThan(2);
  }).toPass();
});

test('a position is set up, valued exactly, and played on against a bot', async ({ page }) => {
  await page.goto('/analysis?fen=4-4-S');
  await expect(page.getByText('This position cannot be played.')).toBeVisible();
  await page.goto('/analysis?fen=0-0-0-0-1-2-1-1-0-0-0-1-21-21-S');
  await expect(values(page).getByRole('listitem').first()).not.toContainText('…');

  await button(page, 'Set up a position').click();
  await page.getByLabel('a', { exact: true }).fill('2');
  await expect(page.getByText('49 of 48 seeds')).toBeVisible();
  await page.getByLabel('Captured by North').fill('20');
  await button(page, 'Analyse this position').click();
  await expect(values(page).getByRole('listitem').last()).toContainText(/F\+5\s*\+6\s*exact/);

  await button(page, 'Play on from here').click();
  await page.getByLabel('Opponent').selectOption('expert');
  await button(page, 'Play').click();
  await expect(cup(page, 'F')).toHaveAccessibleName(/^Cup F, 2 seeds.*It captures 5/);
  await expect(page).toHaveURL(/\/local\//);
  await expect(page.getByText(/Analys/)).toHaveCount(0);

  // A win from a position that was chosen says nothing of the player's level.
  await cup(page, 'F').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('You win');
  await page.goto('/');
  await expect(button(page, 'Level 1 of 15: Beginner')).toBeVisible();
});

test('an imported game is coached, its mistake tried again, and its move analysed', async ({
  page,
}) => {
  await openRecord(page, `[FEN "${WINNING}"] [South "Adé"] 1. C {too slow} (1. F)`);
  await practise(page, 'Adé');
  await sow(page, 'C');
  await expect(page.getByText('That is the move that was played')).toBeVisible();
  await button(page, 'Try again').click();
  await sow(page, 'F');
  await button(page, 'See the line').click();
  await expect(page.getByText('It wins against any defence.')).toBeVisible();
  await expect(page.getByText('Adé 25')).toBeVisible();
  await button(page, 'Next').click();
  await expect(page.getByText('a better move in 1 of 1')).toBeVisible();

  await page.goBack();
  await button(page, 'To the end').click();
  await button(page, 'Analyse this position').click();
  await expect(current(page)).toHaveText('1. C');
  await expect(moves(page)).toContainText('too slow');
  await expect(page.getByRole('group', { name: 'Variation' })).toHaveText('1. F+7');

  await button(page, 'Ask the coach').click();
  await expect(button(page, 'Try Adé’s mistakes again')).toBeVisible();
  await button(page, 'Analysis board').click();
  await expect(current(page)).toHaveText('1. C');
});

test('a mistake at cards is set with only the player’s own hand', async ({ page }) => {
  const log = [
    { do: 'shuffle', seed: 'b5d8277d22c6c6f396f321fb19270adab0d79f6a38783f5baa1fa6b8155fdd02' },
    { seat: 0, do: 'cut', text: '4de7faca4a0b632a' },
    { seat: 0, do: 'trail', card: 'AD' },
    { seat: 1, do: 'trail', card: 'AH' },
  ];
  const players = ['Adé', 'Bísí'];
  await openRecord(
    page,
    JSON.stringify({ format: 1, game: 'elewenjewe', rules: {}, players, log }),
  );
  await practise(page, 'Bísí');
  await expect.poll(() => cardsIn(board(page))).toHaveLength(9);
  const seen = await cardsIn(board(page));
  expect(['5H', 'KC', 'KH', 'AH'].filter((card) => seen.includes(card))).toEqual(['AH']);
  await audit(page);
  await button(page, 'Show the answer').click();
  await expect(heading(page)).toContainText('Better:');
  await expect(page.getByText('The other hands are guessed')).toBeVisible();
  await expect(board(page)).not.toHaveAttribute('data-turn', '0');
});
