import type { Page } from '@playwright/test';
import { takeTurn } from './players/elewenjewe';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { expectMyTurn, hand, handOf, startTwo, turnOf } from './support/play';
import { button, CARDS, openRoom, startMatch } from './support/rooms';

const lost = (page: Page) => page.getByText('Connection lost');

test('a reload, the first page and a second tab all lead to the same seat', async ({
  page,
  newPlayer,
}) => {
  const friend = await newPlayer();
  const path = await startTwo(page, friend);
  const cards = await handOf(page);
  await page.reload();
  await expect.poll(() => handOf(page)).toEqual(cards);
  await page.goto('/');
  await page.getByRole('link', { name: 'Back to your table' }).click();
  await expect.poll(() => handOf(page)).toEqual(cards);

  const tab = await page.context().newPage();
  await tab.goto(path);
  await expectMyTurn(tab);
  expect(await handOf(tab)).toEqual(cards);
  await takeTurn(tab);
  await expect(hand(page)).toHaveCount(3);
  await expectMyTurn(friend);
});

test('someone alone joins from a second tab as another player', async ({ page }) => {
  const link = await openRoom(page, CARDS);
  const tab = await page.context().newPage();
  await tab.goto(link);
  await button(tab, 'Be another player here').click();
  await tab.getByLabel('Your name').fill('Bísí');
  await button(tab, 'Take a seat').click();

  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Join from a second tab' }).click();
  const third = await opened;
  await third.getByLabel('Your name').fill('Koné');
  await button(third, 'Take a seat').click();
  await startMatch(page);
  await tab.reload();
  for (const each of [page, tab, third]) await expect(hand(each)).toHaveCount(4);
  expect(new Set((await Promise.all([page, tab, third].map(handOf))).flat()).size).toBe(12);
});

test('a match goes on by itself after the server is killed', async ({
  page,
  newPlayer,
  ownServer,
}) => {
  const [server, friend] = [await ownServer(), await newPlayer()];
  await startTwo(page, friend, server.url);
  await takeTurn(page);
  await expectMyTurn(friend);
  const cards = await handOf(friend);

  await server.kill();
  await expect(lost(friend)).toBeVisible();
  await expect(friend).not.toHaveTitle(/Your turn/);
  await audit(friend);
  await server.start();
  await expectMyTurn(friend);
  expect(await handOf(friend)).toEqual(cards);
  await takeTurn(friend);
  await expectMyTurn(page);
  await expect(hand(page)).toHaveCount(3);
});

for (const way of ['up', 'down'] as const) {
  test(`a move applies once when ${way === 'up' ? 'it' : 'its answer'} is lost`, async ({
    page,
    newPlayer,
    newWire,
  }) => {
    const [wire, friend] = [await newWire(), await newPlayer()];
    await startTwo(page, friend, wire.url, '');
    const turn = await turnOf(page);
    wire.silent[way] = true;
    await hand(page).first().click();
    await button(page, 'Trail').click();
    if (way === 'up') {
      wire.cut();
    } else {
      await expectMyTurn(friend);
      // Nothing closes the socket: the page must notice the silence.
      await expect(lost(page)).toBeVisible();
      wire.cut();
    }
    wire.silent[way] = false;
    await expect(hand(page)).toHaveCount(3);
    await expectMyTurn(friend);
    expect([await turnOf(page), await turnOf(friend)]).toEqual([turn + 1, turn + 1]);
  });
}

test('a bot stands in for an absent player, who takes the seat back', async ({
  page,
  newPlayer,
}) => {
  const friend = await newPlayer();
  const path = await startTwo(page, friend);
  await friend.goto('about:blank');
  await takeTurn(page);
  await expect(page.getByText('Bísí has been away for a while.')).toBeVisible();
  await audit(page);
  await button(page, 'Let a bot stand in').click();
  await expectMyTurn(page);

  await friend.goto(path);
  await expect(hand(friend)).toHaveCount(3);
  await takeTurn(page);
  await expectMyTurn(friend);
});

test('"that’s me" moves a seat to a new device once the table approves', async ({
  page,
  newPlayer,
}) => {
  const [oldPhone, newPhone] = [await newPlayer(), await newPlayer()];
  const path = await startTwo(page, oldPhone);
  const cards = await handOf(oldPhone);
  await oldPhone.goto('about:blank');

  await newPhone.goto(path);
  await button(newPhone, 'Bísí? That’s me').click();
  await button(page, 'Refuse').click();
  await expect(newPhone.getByText('The seat was not given to you.')).toBeVisible();
  await audit(newPhone);
  await button(newPhone, 'Bísí? That’s me').click();
  await expect(newPhone.getByText('Waiting for approval from Adé')).toBeVisible();
  await button(page, 'Approve').click();
  await expect.poll(() => handOf(newPhone)).toEqual(cards);

  await oldPhone.goto(path);
  await expect(button(oldPhone, 'Take a seat')).toBeVisible();
});
