import type { Locator, Page } from '@playwright/test';
import { cup, takeTurn } from './players/awele';
import { cardsIn, choose, hand } from './players/elewenjewe';
import { expect, test } from './support/fixtures';
import { expectMyTurn } from './support/play';
import { button, CARDS, joinRoom, openRoom, resign, result, startMatch } from './support/rooms';

const AWELE = { name: 'Awa', settings: { game: 'awele' } } as const;

/**
 * A real touch in the middle of `target`, which does not wait for it. It is dated `after_ms` after
 * the time `from`, so a busy machine cannot make it late.
 */
async function touch(target: Locator, from: number, after_ms: number): Promise<void> {
  const box = await target.boundingBox();
  if (!box) throw new Error('Nothing to touch');
  const page = target.page();
  const device = await page.context().newCDPSession(page);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const timestamp = (from + after_ms) / 1000;
  const click = await page.evaluateHandle(() => ({
    made: new Promise((resolve) => addEventListener('click', () => resolve(true), true)),
  }));
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  await click.evaluate(({ made }) => made);
}

/** Two touches on one spot, whatever has come to lie there by the second. */
async function doubleTap(target: Locator): Promise<void> {
  const box = await target.boundingBox();
  if (!box) throw new Error('Nothing to touch');
  const device = await target.page().context().newCDPSession(target.page());
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const first = Date.now() / 1000;
  for (const timestamp of [first, first + 0.1]) {
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
}

/** The commands that the page sends, by type. Its cut and its pings need no tap, so are left out. */
function commandsOf(page: Page): string[] {
  const sent: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const text = String(payload);
      if (!/"do":"cut"|"type":"ping"/.test(text)) sent.push(/"type":"(\w+)"/.exec(text)?.[1] ?? '');
    }),
  );
  return sent;
}

test('no tap lands on a button that has just appeared, moved or been uncovered', async ({
  page: north,
  newPlayer,
}) => {
  const south = await newPlayer({ hasTouch: true });
  const sent = commandsOf(south);
  await joinRoom(north, await openRoom(south, AWELE), 'Koné');
  await startMatch(south);

  await button(north, 'Offer an end').click();
  await expect(button(north, 'Send the offer')).toBeEnabled();
  let before = Date.now();
  await button(north, 'Send the offer').click();
  await touch(button(south, 'Accept'), before, 450);
  await expect(button(south, 'Decline')).toBeEnabled();

  // A notice that pushes the buttons aside.
  before = Date.now();
  await south.locator('main').evaluate((main) => (main.style.paddingBottom = '60px'));
  await touch(button(south, 'Accept'), before, 450);

  await button(south, 'Menu').click();
  await expect(button(south, 'Resign')).toBeVisible();
  before = Date.now();
  await south.keyboard.press('Escape');
  await expect(south.getByRole('dialog')).toHaveCount(0);
  await touch(button(south, 'Accept'), before, 450);
  expect(sent).not.toContain('play');
  await button(south, 'Decline').tap();
  await expect(north.locator('[data-stage]')).toContainText('Awa declined the offer.');

  await resign(north);
  await expect(button(south, 'Rematch')).toBeEnabled();
  before = Date.now();
  await button(south, 'Rematch').tap();
  await touch(button(south, 'Start now'), before, 450);
  await expect(result(north)).toContainText('Awa');
  await expect(button(south, 'Start now')).toBeEnabled();
  expect(sent.at(-1)).toBe('rematch');
  await button(south, 'Start now').tap();
  await expect(cup(north, 'A')).toHaveAccessibleName(/4 seeds/);
  await expect(result(north)).toBeHidden();
});

test('Accuse takes no tap as it appears, and one of two afterwards', async ({
  page,
  newPlayer,
}) => {
  const judge = await newPlayer({ hasTouch: true });
  const sent = commandsOf(judge);
  const settings = { game: 'elewenjewe', preset: 'professional' } as const;
  await joinRoom(judge, await openRoom(page, { name: 'Adé', settings }), 'Bísí');
  await startMatch(page);
  await expectMyTurn(page);
  await choose(page, ...(await cardsIn(hand(page))).slice(0, 1), 'QD', 'KD');
  const plays = () => sent.filter((type) => type === 'play').length;
  const before = Date.now();
  await button(page, 'Scoop').click();
  await touch(button(judge, 'Accuse'), before, 450);
  await expect(button(judge, 'Accuse')).toBeEnabled();
  expect(plays()).toBe(0);

  await doubleTap(button(judge, 'Accuse'));
  await expect(judge.locator('[data-stage]')).toContainText('Itakuta by Adé.');
  expect(plays()).toBe(1);
});

test('two taps on a stronger bot seat one, and start one match', async ({ newPlayer }) => {
  const page = await newPlayer({ hasTouch: true });
  const sent = commandsOf(page);
  await openRoom(page, { ...AWELE, bots: ['beginner'], start: true });
  const stronger = button(page, 'Try a stronger bot: Novice');
  for (;;) {
    while (!(await result(page).isVisible())) await takeTurn(page);
    await expect(button(page, 'Rematch')).toBeEnabled();
    if (await stronger.isVisible()) break;
    await button(page, 'Rematch').click();
    await expect(result(page)).toBeHidden();
  }
  await expect(stronger).toBeEnabled();
  sent.length = 0;
  await doubleTap(stronger);
  await expect(result(page)).toBeHidden();
  await expect(page.locator('[data-board]')).toContainText('Novice bot');
  expect(sent.filter((type) => type !== 'ping')).toEqual(['remove', 'add_bot', 'start']);
});

test('the action that a chosen card brings up can be tapped at once', async ({ newPlayer }) => {
  const page = await newPlayer({ hasTouch: true });
  await page.goto('/learn/elewenjewe');
  await button(page, 'Queen of hearts').tap();
  const before = Date.now();
  await button(page, 'Queen of diamonds').tap();
  await touch(button(page, 'Scoop'), before, 100);
  await expect(button(page, 'Next')).toBeVisible();
});

test('Back closes sheets one by one, and then leaves', async ({ page }) => {
  const link = await openRoom(page, { ...AWELE, bots: ['beginner'], start: true });
  const sheets = page.locator('dialog[open]');
  async function openTwo() {
    await button(page, 'Menu').click();
    await button(page, 'Resign').click();
    await expect(sheets).toHaveCount(2);
  }

  await openTwo();
  await page.goBack();
  await expect(sheets).toHaveCount(1);
  await page.goBack();
  await expect(sheets).toHaveCount(0);
  await expect(button(page, 'Menu')).toBeFocused();
  await expect(page).toHaveURL(link);

  await openTwo();
  await button(page, 'Cancel').click();
  await page.goBack();
  await expect(sheets).toHaveCount(0);
  await expect(page).toHaveURL(link);

  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(sheets).toHaveCount(0);
  await page.goBack();
  await openTwo();
  await page.reload();
  await button(page, 'Menu').click();
  await expect(sheets).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(sheets).toHaveCount(0);
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/healthz/);

  // A page that is replaced from within a sheet leaves none of its entries behind.
  await page.goto(link);
  await button(page, 'Menu').click();
  await button(page, 'Leave the table').click();
  await button(sheets.last(), /^Leave/).click();
  await expect(page).toHaveURL('/');
  await page.goBack();
  await expect(page).toHaveURL(/healthz/);
});

test('an invitation’s button stays put while friends sit down', async ({ page, newPlayer }) => {
  const link = await openRoom(await newPlayer(), CARDS);
  await page.goto(link);
  const seat = button(page, 'Take a seat');
  await expect(seat).toBeEnabled();
  const before = await seat.boundingBox();

  await joinRoom(await newPlayer(), link, 'Olúwadámilọ́lá Adébáyọ̀');
  await expect(page.getByText('At the table: Adé, Olúwadámilọ́lá Adébáyọ̀')).toBeVisible();
  expect(await seat.boundingBox()).toEqual(before);

  // The button changes after Playwright has found it steady, and the press is made again.
  await page.getByLabel('Your name').fill('Ama');
  await expect(seat).toBeEnabled();
  await seat.evaluate((moving: HTMLElement) =>
    moving.addEventListener('pointerdown', () => (moving.ariaLabel = 'Take a seat '), {
      once: true,
    }),
  );
  await seat.click();
  await expect(button(page, 'Menu')).toBeVisible();
});
