import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { board, hand, playToTheEnd, scoresOf } from './support/play';
import { button, joinRoom, openRoom, resign, result, startMatch } from './support/rooms';

const sum = (scores: number[]) => scores.reduce((total, score) => total + score);

test('two friends go from the first page to a result, its record and a rematch', async ({
  page: host,
  newPlayer,
}) => {
  await host.goto('/');
  await host
    .getByRole('region', { name: 'Eléwénjewé' })
    .getByRole('link', { name: 'Invite friends' })
    .click();
  await host.getByLabel('Your name').fill('Ọ̀la');
  await button(host, 'Create the table').click();
  await expect(host.getByText('Others cannot reach this link')).toBeVisible();
  const link = await host.getByLabel('Link', { exact: true }).inputValue();

  const friend = await newPlayer();
  await friend.goto(link);
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText(
    'Ọ̀la invites you to play Eléwénjewé',
  );
  await friend.getByLabel('Your name').fill('ola');
  await button(friend, 'Take a seat').click();
  await expect(friend.getByText('a name that looks like this one')).toBeVisible();
  await friend.getByLabel('Your name').fill("N'Guessan");
  await button(friend, 'Take a seat').click();
  await expect(friend.getByText('Waiting for Ọ̀la to start')).toBeVisible();

  await startMatch(host);
  await expect(host).toHaveTitle(/Your turn/);
  await expect(friend).not.toHaveTitle(/Your turn/);
  await playToTheEnd([host, friend]);
  const scores = await scoresOf(host);
  expect(sum(scores)).toBe(52);
  expect(await scoresOf(friend)).toEqual(scores);

  const recordPath = await host.getByRole('link', { name: 'Record' }).getAttribute('href');
  expect(await (await host.request.get(recordPath ?? '')).json()).toMatchObject({
    players: ['Ọ̀la', "N'Guessan"],
  });

  await button(friend, 'Rematch').click();
  await expect(host.getByText("Ready for another: N'Guessan")).toBeVisible();
  await button(host, 'Rematch').click();
  await expect(friend).toHaveTitle(/Your turn/);
  await resign(friend);
  await expect(result(host).getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(result(host).getByText('After 2 matches')).toBeVisible();
  await audit(host);

  await host.goto('/matches');
  await expect(host.getByRole('link', { name: 'Move by move' })).toHaveCount(2);
  await audit(host);
});

test('six browsers play a whole match, while a seventh watches', async ({
  page: host,
  newPlayer,
}) => {
  const link = await openRoom(host, {
    settings: { game: 'elewenjewe', preset: 'learner' },
    name: 'Adé',
  });
  const friends = await Promise.all(
    ['Bísí', 'Olúwadámilọ́lá Adébáyọ̀', 'Koné', 'Ama', '李雷'].map(async (name) => {
      const page = await newPlayer();
      await joinRoom(page, link, name);
      return page;
    }),
  );
  await expect(host.getByText('6 of 6 seats')).toBeVisible();
  await expect(button(host, 'Play 6 rounds')).toBeVisible();
  await startMatch(host);

  const watcher = await newPlayer();
  await watcher.goto(link);
  await button(watcher, 'Just watch').click();
  await expect(board(watcher)).toBeVisible();
  await expect(hand(watcher)).toHaveCount(0);

  await playToTheEnd([host, ...friends]);
  const scores = await scoresOf(host);
  expect(scores).toHaveLength(6);
  expect(sum(scores)).toBe(52);
  await expect.poll(() => scoresOf(watcher)).toEqual(scores);
});

test('a series sends one player out after each match, until one is left', async ({
  page: host,
  newPlayer,
}) => {
  const link = await openRoom(host, {
    settings: { game: 'elewenjewe', series: true },
    name: 'Adé',
    bots: ['greedy'],
  });
  await expect(host.getByText('Waiting for 1 more player')).toBeVisible();
  const friend = await newPlayer();
  await joinRoom(friend, link, 'Koné');
  await startMatch(host);

  await resign(friend);
  await playToTheEnd([host]);
  await expect(result(friend)).toContainText('Koné is out.');
  await expect(button(friend, 'Next match')).toBeHidden();
  await button(host, 'Next match').click();
  await expect(result(host)).toBeHidden();
  await resign(host);
  await expect(result(friend)).toContainText('Greedy bot wins the series.');
});
