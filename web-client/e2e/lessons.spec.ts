import type { Page } from '@playwright/test';
import { cup } from './players/awele';
import { board, choose } from './players/elewenjewe';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { button } from './support/rooms';

const at = (page: Page, name: string) => expect(page.getByRole('heading', { name })).toBeVisible();

async function play(page: Page, action: string, cards: string): Promise<void> {
  await expect(board(page)).toHaveAttribute('data-ready', 'true');
  await choose(page, ...cards.split(' '));
  await button(page, action).click();
}

async function next(page: Page, title: string): Promise<void> {
  await button(page, 'Next').click();
  await at(page, title);
}

test('the card lesson is judged by the real rules, and leads to a match', async ({ page }) => {
  await page.goto('/learn/elewenjewe');
  await at(page, 'Match a card');
  await audit(page);
  await play(page, 'Scoop', 'QH QD');
  await next(page, 'Nothing to take');
  await play(page, 'Trail', '6H');
  await next(page, 'Add up');
  await play(page, 'Scoop', '9H 2C 5D');
  await expect(board(page)).toContainText('The cards make 7, which is not sets of 9.');
  await play(page, 'Scoop', '5D 7S');
  await next(page, 'Several sets at once');
  await play(page, 'Scoop', '7H 7S');
  await button(page, 'Try again').click();
  await button(page, 'Hint').click();
  await button(page, 'Scoop').click();
  await next(page, 'Build a pile');
  await play(page, 'Build', '3H 5C');
  await expect(button(page, 'Pile built by You: 3 of hearts, 5 of clubs')).toBeVisible();
  await play(page, 'Scoop', '8S 3H');
  await next(page, 'Yorùbá rules');
  await play(page, 'Scoop', 'TH 4C 4D 2S');
  await expect(board(page)).toContainText('Dodo. Yorùbá rules allow no rank twice: 4.');
  await play(page, 'Scoop', '4D 2S 6D 7H 3S');
  await next(page, 'Catch a cheat');
  await button(page, 'Fine by me').click();
  await button(page, 'Try again').click();
  await button(page, 'Accuse').click();
  await expect(board(page)).toContainText('Itakuta by Opponent.');
  await next(page, 'You are ready to play');
  await audit(page);
  await button(page, 'Play the computer').click();
  await expect(board(page)).toContainText('Deal 1 of 6');
});

test('the Awèlé lesson explains feeding and the grand slam', async ({ page }) => {
  await page.goto('/learn/awele');
  await cup(page, 'C').click();
  await next(page, 'Capture');
  await cup(page, 'E').click();
  await next(page, 'Capture a run');
  await page.reload();
  await at(page, 'Capture a run');
  await cup(page, 'F').hover();
  await expect(board(page)).toContainText('It captures 7.');
  await cup(page, 'D').click();
  await button(page, 'Try again').click();
  await cup(page, 'F').click();
  await expect(board(page)).toContainText('You captured 7.');
  await audit(page);
  await next(page, 'Feed your opponent');
  await expect(board(page)).toContainText('One row is empty. You must feed it');
  await cup(page, 'A').click({ force: true });
  await expect(board(page)).toContainText('choose a cup that reaches their row');
  await cup(page, 'E').click();
  await next(page, 'Leave something');
  await cup(page, 'F').click();
  await expect(board(page)).toContainText('Grand slam: a move that would take the whole row');
  await button(page, 'Try again').click();
  await cup(page, 'E').click();
  await next(page, 'You are ready to play');
  await page.evaluate(() => localStorage.setItem('elewenjewe.name', 'Awa'));
  await page.reload();
  await button(page, 'Play the computer').click();
  await expect(page.locator('[data-seat]', { hasText: 'Awa' })).toBeVisible();
  await button(page, 'Hint').focus();
  await expect(button(page, 'Hint')).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(board(page)).toContainText(/Hint: sow cup [A-Fa-f]\./);
  await expect(button(page, 'Hint')).toBeFocused();
});

test('each game has a lesson in strategy, which leads to its puzzles', async ({ page }) => {
  await page.goto('/learn/awele/strategy?step=2');
  await cup(page, 'D').click();
  await expect(page.getByText('Now their cup f takes more than you did.')).toBeVisible();
  await button(page, 'Try again').click();
  await cup(page, 'E').click();
  await next(page, 'Build a large cup');

  await page.goto('/learn/elewenjewe/strategy?step=3');
  await play(page, 'Scoop', '7H 7D');
  await expect(board(page)).toHaveAttribute('data-turn', '1');
  await play(page, 'Scoop', 'KH KC KD KS');
  await button(page, 'Next').click();
  await page.getByRole('link', { name: 'Solve puzzles' }).click();
  await at(page, 'Eléwénjewé puzzles');
});
