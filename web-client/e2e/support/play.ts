import { setTimeout as pause } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import { board, hand as handGroup, takeTurn } from '../players/elewenjewe';
import { CARDS, joinRoom, openRoom, result, startMatch } from './rooms';

export { board };

/** The number of the position on screen. */
export const turnOf = async (page: Page) => Number(await board(page).getAttribute('data-turn'));

export const hand = (page: Page) => handGroup(page).getByRole('button');

export const handOf = (page: Page) =>
  hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));

export const expectMyTurn = (page: Page) =>
  expect(board(page)).toHaveAttribute('data-ready', 'true');

const IDLE_MS = 40;

/** Plays cards for whichever page has the turn, until all of them show the result. */
export async function playToTheEnd(pages: Page[]): Promise<void> {
  const isOver = (page: Page) => page.locator('[aria-label=Result]').isVisible();
  for (;;) {
    let played = false;
    for (const page of pages) played = (await takeTurn(page)) || played;
    if (played) continue;
    if ((await Promise.all(pages.map(isOver))).every(Boolean)) return;
    await pause(IDLE_MS);
  }
}

/** The final scores, best first. */
export async function scoresOf(page: Page): Promise<number[]> {
  return (await result(page).locator('ol b').allTextContents()).map(Number);
}

/** Leaves it the host's turn, with four cards in each hand. */
export async function startTwo(
  host: Page,
  friend: Page,
  hostBase = '',
  friendBase = hostBase,
): Promise<string> {
  const path = new URL(await openRoom(host, CARDS, hostBase)).pathname;
  await joinRoom(friend, friendBase + path, 'Bísí');
  await startMatch(host);
  await expectMyTurn(host);
  await expect(hand(friend)).toHaveCount(4);
  return path;
}
