import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { board } from './support/play';
import { button, CARDS, joinRoom, leave, openRoom, resign, startMatch } from './support/rooms';

test('the host sets the rules, adds bots, sits out, locks, removes and passes on', async ({
  page: host,
  newPlayer,
}) => {
  const link = await openRoom(host, CARDS);
  const [friend, stranger] = [await newPlayer(), await newPlayer()];
  await joinRoom(friend, link, 'Bísí');
  await joinRoom(stranger, link, 'Koné');
  await expect(button(friend, 'Change')).toBeHidden();

  await button(host, 'Change').click();
  await host.getByRole('radio', { name: 'Amateur' }).check();
  await host.getByRole('radio', { name: 'Each turn' }).check();
  await button(host, 'All options').click();
  await host.getByRole('switch', { name: 'Bots may cheat' }).click();
  await audit(host);
  await button(host, 'Save').click();
  await expect(friend.getByRole('heading', { name: 'Amateur table' })).toBeVisible();
  await expect(friend.getByText('30 s a turn')).toBeVisible();
  await expect(friend.getByText('Bots may cheat')).toBeVisible();

  for (const number of [1, 2]) {
    await button(host, 'Add a bot').click();
    if (number === 1) await audit(host);
    await button(host, /^Greedy/).click();
  }
  await expect(friend.getByText('Greedy bot 2', { exact: true })).toBeVisible();
  await button(host, 'Add a bot').click();
  await expect(host.getByRole('dialog').locator('button b')).toHaveText([
    'Beginner',
    'Novice',
    'Apprentice',
    'Greedy',
    'Club',
    'Expert',
    'Bots may cheat',
  ]);
  await host.getByRole('switch', { name: 'Bots may cheat' }).click();
  await expect(friend.getByText('Bots may cheat')).toBeHidden();
  await host.keyboard.press('Escape');
  await button(host, 'Play 5 rounds').click();
  await expect(friend.getByText('5 rounds')).toBeVisible();
  await button(host, 'QR code').click();
  await expect(host.getByRole('img', { name: 'QR code' })).toBeVisible();
  await audit(host);

  await button(host, 'Options for Adé').click();
  await button(host, 'Sit out and watch').click();
  await expect(friend.getByText('4 of 6 seats')).toBeVisible();

  await button(host, 'Options for Koné').click();
  await button(host, 'Remove Koné').click();
  await audit(host);
  await button(host, 'Remove').click();
  await expect(stranger.getByText('The host has removed you')).toBeVisible();

  await host.getByRole('switch', { name: 'Lock the table' }).click();
  const late = await newPlayer();
  await late.goto(link);
  await expect(late.getByText('This table is locked')).toBeVisible();
  await expect(late.getByLabel('Your name')).toBeHidden();

  await button(host, 'Menu').click();
  await leave(host);
  await startMatch(friend);
  await expect(board(friend)).toBeVisible();
});

test('aids are a setting of their own, and any clock can be chosen', async ({ page }) => {
  await openRoom(page, CARDS);
  const chip = (text: string) => page.locator('.chip').getByText(text, { exact: true });
  const choose = (name: string, group?: string) =>
    (group ? page.getByRole('group', { name: group }) : page)
      .getByRole('radio', { name, exact: true })
      .check();
  const flip = (name: RegExp) => page.getByRole('switch', { name }).click();
  async function change(edit: () => Promise<void>) {
    await button(page, 'Change').click();
    await button(page, 'All options').click();
    await edit();
    await button(page, 'Save').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(chip('Aids on')).toBeVisible();

  await change(async () => {
    await choose('Amateur');
    await expect(page.getByText('Four rounds')).toBeVisible();
    await page.getByRole('group', { name: 'Rounds' }).getByRole('button').first().click();
    await expect(page.getByText('Four rounds')).toBeHidden();
    await choose('Professional');
    await flip(/^Jokers/);
    await choose('Time bank');
    await expect(page.getByText('Used time is never given back.')).toBeVisible();
    await choose('15 min');
  });
  await expect(chip('15 min + 5 s')).toBeVisible();
  await expect(chip('No aids')).toBeVisible();

  await change(async () => {
    await flip(/^Jokers/);
    await choose('Other', 'Time in the bank');
    await page.getByLabel('Minutes').fill('999');
    await page.getByLabel('Seconds').focus();
    await expect(page.getByLabel('Minutes')).toHaveValue('180');
    await page.getByLabel('Minutes').fill('7');
    await page.getByLabel('Seconds').fill('30');
    await audit(page);
  });
  await expect(chip('7 min 30 s + 5 s')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Professional table' })).toBeVisible();
  await expect(chip('No aids')).toBeVisible();

  await change(() => flip(/^Aids/));
  await expect(chip('Aids on')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Professional table' })).toBeVisible();
});

test('a code is found however it is typed, and a wrong one is explained', async ({
  page: host,
  newPlayer,
}) => {
  const code = (await openRoom(host, CARDS)).slice(-8);
  const friend = await newPlayer();
  await friend.goto('/');
  const field = friend.getByLabel('Have a table’s code?');
  for (const [typed, why] of [
    ['../x', 'A code has eight letters'],
    ['2222 2222', 'No table has this code'],
  ] as const) {
    await field.fill(typed);
    await field.press('Enter');
    await expect(friend.getByText(why)).toBeVisible();
  }
  await audit(friend);
  await field.fill(` ${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase());
  await field.press('Enter');
  await expect(button(friend, 'Take a seat')).toBeVisible();
  await audit(friend);

  await friend.goto('/r/22222222');
  await expect(friend.getByRole('heading', { name: 'No table has this code' })).toBeVisible();
  await audit(friend);
});

test('chat stays text, and a player can be muted', async ({ page: host, newPlayer }) => {
  const link = await openRoom(host, CARDS);
  const friend = await newPlayer({ viewport: { width: 1280, height: 800 } });
  await joinRoom(friend, link, '<i>Bísí</i>');
  const say = async (text: string) => {
    await friend.getByRole('textbox', { name: 'Message' }).fill(text);
    await button(friend, 'Send').click();
    await expect(friend.getByRole('group', { name: 'Messages' })).toContainText(text);
  };

  await say('<img src=x> Ẹ kú àbọ̀');
  await audit(friend);
  await button(host, 'Chat, 1 unread').click();
  const messages = host.getByRole('group', { name: 'Messages' });
  await expect(messages).toHaveText('<i>Bísí</i> <img src=x> Ẹ kú àbọ̀');
  await audit(host);

  await button(host, 'Mute <i>Bísí</i>').click();
  await say('Again');
  await host.reload();
  await button(host, 'Chat').click();
  await expect(messages).not.toContainText('Bísí');
  await button(host, 'Unmute <i>Bísí</i>').click();
  await expect(messages).toContainText('Again');
});

test('over plain http on a home network the link is copied and a match starts', async ({
  page,
  server,
}) => {
  await page.goto(`http://home.test:${server.port}/new/elewenjewe`);
  expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  await page.getByLabel('Your name').fill('Adé');
  await audit(page);
  await button(page, 'Create the table').click();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  await expect(page.getByText('Others cannot reach this link')).toBeHidden();

  await button(page, 'Chat').click();
  await page.getByRole('textbox', { name: 'Message' }).press('ControlOrMeta+v');
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue(page.url());
  await page.keyboard.press('Escape');
  await button(page, 'Add a bot').click();
  await button(page, /^Greedy/).click();
  await startMatch(page);
  await expect(page).toHaveTitle(/Your turn/);
});

test('a table with sums but no hints keeps that until the host chooses', async ({ page }) => {
  await openRoom(page, { name: 'Adé', settings: { game: 'elewenjewe', preset: 'amateur' } });
  await button(page, 'Change').click();
  await page.getByText('Time bank', { exact: true }).click();
  await button(page, 'Save').click();
  await expect(page.getByRole('main')).toContainText(/min.*Aids, but no hints/s);

  await button(page, 'Change').click();
  await page.getByRole('switch', { name: 'Aids' }).click();
  await button(page, 'Save').click();
  await expect(page.getByRole('main')).toContainText('No aids');
});

test('a page asks for fewer beats except in a live match and the lobby of a timed one', async ({
  page,
}) => {
  const asked: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      asked.push(...(/"beat_s":(\d+)/.exec(String(payload))?.slice(1) ?? []));
    }),
  );
  await openRoom(page, { settings: { game: 'awele' }, name: 'Adé', bots: ['beginner'] });
  await expect.poll(() => asked).toEqual(['16']);
  await startMatch(page);
  await expect.poll(() => asked).toEqual(['16', '4']);
  await resign(page);
  await expect.poll(() => asked).toEqual(['16', '4', '16']);

  const clock = { kind: 'per_turn', turn_s: 3000 } as const;
  await openRoom(page, { settings: { game: 'awele', clock }, name: 'Adé', bots: ['beginner'] });
  await startMatch(page);
  await resign(page);
  await expect.poll(() => asked.slice(3)).toEqual(['16']);
});
