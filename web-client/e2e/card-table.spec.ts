import type { Locator, Page } from '@playwright/test';
import type { Settings } from '../src/generated/protocol';
import { board, cardsIn, choose, hand, palette, takeTurn } from './players/elewenjewe';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { button, joinRoom, openRoom, resign, result, startMatch } from './support/rooms';
import { listenTo } from './support/spoken';

const NAMES = ['Adé', 'Olúwadámiláre Adébáyọ̀', 'N’Guessan'];
const stage = (page: Page) => page.locator('[data-stage]');
const verdicts = (within: Page | Locator) =>
  within.getByRole('list', { name: 'Verdicts' }).getByRole('listitem');
const myTurn = (page: Page) => expect(board(page)).toHaveAttribute('data-ready', 'true');

async function seat(pages: Page[], settings: Omit<Settings, 'game'>): Promise<void> {
  const [host, ...guests] = pages as [Page, ...Page[]];
  const link = await openRoom(host, { name: 'Adé', settings: { game: 'elewenjewe', ...settings } });
  for (const [index, guest] of guests.entries())
    await joinRoom(guest, link, NAMES[index + 1] ?? '');
  await startMatch(host);
  await myTurn(host);
}

/** No card takes both a King and a Queen, and the first player finds both on the table. */
async function scoopWrongly(page: Page): Promise<string[]> {
  const cards = [...(await cardsIn(hand(page))).slice(0, 1), 'QD', 'KD'];
  await choose(page, ...cards);
  await button(page, 'Scoop').click();
  return cards;
}

async function trail(page: Page): Promise<void> {
  await hand(page).getByRole('button').first().click();
  await button(page, 'Trail').click();
}

test('a slip of the thumb is asked about, and a learner is told why it is refused', async ({
  page,
}) => {
  await openRoom(page, {
    settings: { game: 'elewenjewe', preset: 'learner' },
    bots: ['greedy'],
    start: true,
  });
  await myTurn(page);
  await scoopWrongly(page);
  const question = page.getByRole('dialog', { name: 'This does not add up' });
  await expect(question).toContainText('Pictures go only with their own rank.');
  await audit(page);
  await button(question, 'Choose again').click();
  await expect(hand(page).getByRole('button')).toHaveCount(4);
  await expect(board(page)).toContainText('This does not add up');

  await button(page, 'Scoop').click();
  await button(question, 'Play it anyway').click();
  await expect(board(page)).toContainText('Itakuta. Pictures go only with their own rank.');
  await button(board(page), 'Itakuta').click();
  await expect(page.getByRole('dialog', { name: 'Itakuta' })).toContainText(
    'your card cannot take',
  );
  await page.keyboard.press('Escape');

  await button(page, 'Hint').click();
  await expect(board(page)).not.toContainText('Itakuta');
  await expect(button(page, /^(Scoop|Trail)$/)).toBeFocused();
  await button(page, /^(Scoop|Trail)$/).click();
  await expect(hand(page).getByRole('button')).toHaveCount(3);
  await expect(hand(page).getByRole('button').first()).toBeFocused();

  await button(page, /^Isiwo/).click();
  await expect(page.getByRole('dialog', { name: 'Isiwo' })).toBeVisible();
  await audit(page);
});

test('a professional is not asked, is accused, and pays from the hand', async ({
  page,
  newPlayer,
}) => {
  const rival = await newPlayer();
  await seat([page, rival], { preset: 'professional', rules: { penalty: 'hand', isiwo: true } });
  const cards = await scoopWrongly(page);
  await expect.poll(() => cardsIn(stage(rival))).toEqual(cards);
  await audit(rival);
  await button(rival, 'Accuse').click();

  const verdict =
    'Itakuta by Adé. Pictures go only with their own rank. ' +
    'The scoop was undone: its 3 cards went to the table. Penalty: 1 card from the hand.';
  await expect(stage(rival)).toHaveText(`You accused Adé! ${verdict}`);
  await expect(stage(page)).toContainText('Penalty: 1 card from the hand.');
  expect(await cardsIn(palette(rival))).toEqual(expect.arrayContaining(cards));
  await audit(page);
  await button(page, /^Isiwo/).click();
  await expect(stage(rival)).toContainText(`${verdict} Isiwo: Adé looked`);
  await page.keyboard.press('Escape');
  await hand(page).getByRole('button').first().click();
  await button(page, 'Give up').click();
  await expect(palette(rival).getByRole('button')).toHaveCount(6);

  // Another player's seat shows the scores, and is no offence.
  await button(rival, /^Adé/).click();
  await expect(verdicts(rival)).toHaveText([`You accused Adé! ${verdict}`]);
  await rival.reload();
  await button(rival, '1 verdict').click();
  await expect(verdicts(rival)).toHaveText([`You accused Adé! ${verdict}`]);
  await audit(rival);

  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(verdicts(page.getByRole('region', { name: 'Scores' }))).toContainText([
    'Itakuta by you.',
  ]);
  await audit(page);

  await resign(page);
  await expect(verdicts(result(page))).toContainText([verdict]);
  await expect(result(page)).toContainText('Round 1 was not finished, and does not count.');
});

test('a scoop is shown once, on a visible page, and holds the next play until then', async ({
  page,
  newPlayer,
}) => {
  const [next, third] = [await newPlayer(), await newPlayer()];
  const spoken = await listenTo(next);
  const confirmations: string[] = [];
  third.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      if (String(payload).includes('"shown"')) confirmations.push(String(payload));
    }),
  );
  await seat([page, next, third], { preset: 'professional' });
  await expect(hand(third).getByRole('button')).toHaveCount(4);
  await third.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  const cards = await scoopWrongly(page);

  await expect.poll(() => spoken).toContain('You may accuse.');
  await expect.poll(() => cardsIn(stage(next))).toEqual([]);
  await expect(next.locator('body')).not.toContainText('King of diamonds');
  expect(spoken.filter((line) => /scooped.*King of diamonds/.test(line))).toHaveLength(1);
  expect(await cardsIn(stage(third))).toEqual(cards);
  expect(confirmations).toEqual([]);

  await third.reload();
  await expect.poll(() => cardsIn(stage(third))).toEqual(cards);
  await expect.poll(() => confirmations.length).toBe(1);
  await third.reload();
  await expect(button(third, 'Accuse')).toBeVisible();
  await expect(stage(third)).toContainText(
    'Adé’s play can still be accused. A scoop is shown only once',
  );
  expect(await cardsIn(stage(third))).toEqual([]);
});

test('“fine by me” lets a held play through', async ({ page, newPlayer }) => {
  const [next, third] = [await newPlayer(), await newPlayer()];
  await seat([page, next, third], { preset: 'professional' });
  // A scoop behind an open sheet has not been seen, so the pause lasts.
  await button(third, /^Adé/).click();
  await scoopWrongly(page);
  await myTurn(next);
  await trail(next);
  await expect(board(next)).toContainText('Your play waits');
  await third.keyboard.press('Escape');
  await button(third, 'Fine by me').click();
  await expect(hand(next).getByRole('button')).toHaveCount(3);
  await expect(button(third, 'Accuse')).toBeHidden();
});

/** Where a finger lands, whatever lies there by then. */
async function aimAt(target: Locator): Promise<[number, number]> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

test('a quick play goes through, but no tap lands on a button that has just come', async ({
  page,
  newPlayer,
}) => {
  const rival = await newPlayer();
  await seat([page, rival], { preset: 'professional' });
  // A press dated before the button appeared, however slowly this test runs.
  const timestamp = Date.now() / 1000;
  const devtools = await rival.context().newCDPSession(rival);

  await choose(page, ...(await cardsIn(hand(page))).slice(0, 1), 'QD', 'KD');
  await page.mouse.click(...(await aimAt(button(page, 'Scoop'))));

  for (const name of ['Accuse', 'Fine by me']) {
    const [x, y] = await aimAt(button(rival, name));
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      const press = { type, x, y, timestamp, button: 'left', clickCount: 1 } as const;
      await devtools.send('Input.dispatchMouseEvent', press);
    }
  }
  await button(rival, 'Accuse').click();
  await expect(stage(rival)).toContainText('Itakuta by Adé.');
});

test('a time-out is told as the referee’s play, and aids follow their setting', async ({
  page,
}) => {
  // Three cards are chosen before it runs out, which takes some seconds on a busy machine.
  const clock = { kind: 'per_turn', turn_s: 12 } as const;
  const settings = { game: 'elewenjewe', preset: 'amateur', aids: false, clock } as const;
  const spoken = await listenTo(page);
  await openRoom(page, { settings, bots: ['greedy'], start: true });
  await myTurn(page);
  await choose(page, ...(await cardsIn(hand(page))).slice(0, 1), 'QD', 'KD');
  await expect(board(page).getByText('2 cards', { exact: true })).toBeVisible();
  await expect.poll(() => spoken.join()).toContain('You ran out of time. The referee trailed');
});

function misplaced(place: Locator): Promise<string[]> {
  return place.evaluate((table) => {
    const edge = table.getBoundingClientRect();
    const cards = [...table.children].map(
      (card) => [card.ariaLabel ?? '', card.getBoundingClientRect()] as const,
    );
    const overlap = (a: DOMRect, b: DOMRect) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const outside = (box: DOMRect) =>
      box.top < edge.top || box.bottom > edge.bottom || box.right > edge.right;
    return cards
      .filter(([, box]) => outside(box) || cards.some(([, other]) => overlap(box, other)))
      .map(([name]) => name);
  });
}

test('two people trail a whole round by keyboard, and 34 cards fit a small phone either way up', async ({
  page,
  newPlayer,
}) => {
  const rival = await newPlayer({ viewport: { width: 640, height: 360 } });
  await seat([page, rival], { preset: 'learner' });
  for (const player of [page, rival]) await hand(player).getByRole('button').first().focus();
  for (let played = 0; played < 48; played++) {
    const player = played % 2 ? rival : page;
    if (played === 30) {
      await expect(palette(page).getByRole('button')).toHaveCount(34);
      await expect.poll(() => misplaced(palette(page))).toEqual([]);
      await expect.poll(() => misplaced(palette(rival))).toEqual([]);
      await audit(page);
      await audit(rival);
    }
    await expect(hand(player).getByRole('button').first()).toBeFocused();
    await player.keyboard.press('Enter');
    await myTurn(player);
    await player.keyboard.press('ArrowDown');
    await expect(button(player, 'Trail')).toBeFocused();
    await player.keyboard.press('Enter');
  }
  await expect(result(page)).toContainText('and your 24 cards. Your own cut decided the order.');
  await expect(result(rival)).toContainText('and your 24 cards. Adé cut.');

  await page.setViewportSize({ width: 360, height: 560 });
  await page.getByRole('link', { name: 'Move by move' }).click();
  await page.waitForURL(/\/m\//);
  await page.goto(`${page.url().replace(/\?.*/, '')}?move=22`);
  await page.getByLabel('Point of view').selectOption('0');
  await expect(palette(page).getByRole('img')).toHaveCount(24);
  await expect.poll(() => misplaced(palette(page))).toEqual([]);
  await audit(page);
});

test('a round’s summary counts the piles, fits six on a small phone, and checks the shuffle', async ({
  page,
}) => {
  const settings = {
    game: 'elewenjewe',
    preset: 'amateur',
    rules: { rounds: 2, jokers: true, count_at_end: true },
  } as const;
  await page.setViewportSize({ width: 320, height: 568 });
  const bots = Array<'greedy'>(5).fill('greedy');
  await openRoom(page, { name: 'Mama Ngozi', settings, bots, start: true });
  await myTurn(page);
  const names = board(page).locator('[data-seat] bdi');
  await expect(names).toHaveText([...[5, 4, 3, 2, 1].map((n) => `G…bot ${n}`), 'Mama Ngozi']);
  const isCut = (name: Element) => name.scrollWidth > name.clientWidth;
  for (const name of await names.all()) expect(await name.evaluate(isCut)).toBe(false);

  const counts = page.locator('[data-ready=true] :is(.counts, [data-pile])');
  const shown = new Set<string>();
  const summary = page.getByRole('region', { name: 'Round 1 is over' });
  await expect(async () => {
    for (const count of await counts.allTextContents()) shown.add(count.replace(/\s/g, ''));
    await takeTurn(page, { dismiss: false });
    expect(await summary.isVisible()).toBe(true);
  }).toPass({ intervals: [30] });
  expect([...shown].sort()).toEqual(['', '0+?pts']);
  await expect(summary).toContainText('and your 8 cards. No person made the cut');
  await expect(summary.getByRole('row').last()).toBeInViewport({ ratio: 1 });
  const cards = await summary.locator('td:first-of-type').allTextContents();
  expect(cards.reduce((sum, count) => sum + Number(count), 0)).toBe(54);
  await audit(page);
  // The summary also goes by itself.
  await button(page, 'Next round').evaluateAll((found: HTMLElement[]) => found[0]?.click());
  await expect(hand(page).getByRole('button')).toHaveCount(4);
  await expect(stage(page)).toContainText('Round 2 of 2');
});
