import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type { MatchRecord, NewTournament, TournamentView } from '../src/generated/protocol';
import { cup } from './players/awele';
import { board, cardsIn, takeTurn } from './players/elewenjewe';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { expectMyTurn } from './support/play';
import { button, joinRoom, openRoom, resign, startMatch } from './support/rooms';

/** Bísí's cheat at move 4 goes by; Adé's at move 9 does not. */
const QUARREL = {
  format: 1,
  game: 'elewenjewe',
  rules: { referee: 'challenge' },
  players: ['Adé', '<b>Bísí</b>'],
  log: [
    { do: 'shuffle', seed: 'b5d8277d22c6c6f396f321fb19270adab0d79f6a38783f5baa1fa6b8155fdd02' },
    { seat: 0, do: 'cut', text: '4de7faca4a0b632a', at_ms: 1000 },
    { seat: 0, do: 'trail', card: 'AD', at_ms: 3500 },
    { seat: 1, do: 'scoop', card: 'AH', cards: ['9D', 'AD'] },
    { seat: 0, do: 'trail', card: '5H' },
    { seat: 1, do: 'trail', card: '3S' },
    { seat: 0, do: 'trail', card: 'KH' },
    { seat: 1, do: 'scoop', card: '8C', cards: ['3S', '5H'] },
    { seat: 0, do: 'scoop', card: 'KC', cards: ['JD', 'KH', 'QD'] },
    { seat: 1, do: 'accuse' },
  ],
};

const moment = (page: Page) => page.getByRole('region', { name: 'This move' });
const alert = (page: Page) => page.getByRole('main').getByRole('alert');
const slider = (page: Page) => page.getByRole('slider', { name: 'Position in the match' });
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

async function openFile(page: Page, content: string | Buffer | object): Promise<void> {
  const isText = typeof content === 'string' || Buffer.isBuffer(content);
  const buffer = Buffer.from(isText ? content : JSON.stringify(content));
  if (!page.url().endsWith('/open')) await page.goto('/open');
  await page.getByLabel('Choose a file').setInputFiles({ name: 'match', mimeType: '', buffer });
}

/** The id of the first match that the page's socket is told of. */
const firstMatch = (page: Page) =>
  new Promise<string>((resolve) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const { match } = JSON.parse(String(payload)) as { match?: { id: string } | null };
        if (match) resolve(match.id);
      }),
    ),
  );

async function download(page: Page, format: string): Promise<string> {
  const started = page.waitForEvent('download');
  await page.getByRole('link', { name: format, exact: true }).click();
  return readFile(await (await started).path(), 'utf8');
}

test('a record shows its incidents, their arithmetic, and what each seat saw', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Open a record' }).click();
  await openFile(page, QUARREL);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Adé – <b>Bísí</b>');
  await expect(page.getByText('This record stops before the end')).toBeVisible();
  await expect(page.getByText('Not signed')).toBeVisible();

  await button(page, 'Next incident').click();
  await expect(moment(page)).toContainText('that nobody accused: Itakuta');
  await expect(moment(page)).toContainText('1 + 9 = 10');
  await audit(page);
  await page.keyboard.press('ArrowLeft');
  await expect(moment(page)).toContainText('Took 2.5 s.');

  const table = ['KD', 'QD', 'JD', '9D', 'AD'];
  const inHands = async () => (await cardsIn(board(page))).filter((card) => !table.includes(card));
  await expect.poll(inHands).toHaveLength(7);
  await page.getByLabel('Point of view').selectOption('As Adé saw it');
  await expect.poll(async () => (await inHands()).sort()).toEqual(['5H', 'KC', 'KH']);
  await page.getByLabel('Point of view').selectOption('As a spectator');
  await expect.poll(inHands).toEqual([]);

  await openTab(page, 'Incidents');
  await page.getByRole('button', { name: /^10.*accused Adé.*Itakuta.*undone.*Penalty/ }).click();
  await expect(slider(page)).toHaveValue('10');
  await expect(moment(page)).toContainText('Pictures go only with their own rank.');

  await slider(page).fill('8');
  await button(page, 'Play by itself').click();
  await expect(board(page)).toHaveAttribute('data-turn', '10');
  await expect(button(page, 'Play by itself')).toBeVisible();

  await button(page, 'Another file').click();
  await openFile(page, {
    ...QUARREL,
    log: [...QUARREL.log.slice(0, 8), { seat: 0, do: 'accuse' }],
  });
  await button(page, 'To the end').click();
  await expect(moment(page)).toContainText('Every set fits the card, so the play was legal.');
  await expect(moment(page)).toContainText(/(3 \+ 5|5 \+ 3) = 8/);
});

test('a bad file is told why, and one spoilt game leaves the others open', async ({ page }) => {
  const bad: [content: string | Buffer | object, cause: string][] = [
    ['', 'It holds no match.'],
    [JSON.stringify(QUARREL).slice(0, 90), 'Its JSON is damaged or cut short. See line 1.'],
    [
      { ...QUARREL, log: QUARREL.log.toSpliced(2, 1) },
      'a move that the rules do not allow. See move 3.',
    ],
    [Buffer.alloc(2 * 1024 * 1024 + 1), 'over 2 MB'],
  ];
  for (const [content, cause] of bad) {
    await openFile(page, content);
    await expect(alert(page)).toContainText(cause);
  }
  await audit(page);

  await page.getByLabel('Or paste it').fill('[South "Awa"]\n1. F F');
  await button(page, 'Open').click();
  await expect(alert(page)).toContainText('North plays F');

  await page.goto(`/m/${'0'.repeat(26)}`);
  await expect(alert(page)).toHaveText('There is no such match.');
});

test('a live match shows no card and no coach until it is scored, and then all', async ({
  page,
  newPlayer,
}) => {
  const [friend, watcher] = [await newPlayer(), await newPlayer()];
  const started = firstMatch(page);
  const link = await openRoom(page, {
    settings: { game: 'elewenjewe', preset: 'learner' },
    name: 'Adé',
  });
  await joinRoom(friend, link, 'Bísí');
  await startMatch(page);
  await expectMyTurn(page);
  await watcher.clock.install();
  await watcher.goto(`/m/${await started}?move=3`);
  await expect(moment(watcher)).toContainText('Move 3 is shown once its round has been scored.');
  await expect(slider(watcher)).toHaveAttribute('max', '0');
  await expect(watcher.getByRole('tab', { name: 'Coach' })).toBeHidden();

  await friend.goto('about:blank');
  await takeTurn(page);
  await button(page, 'Let a bot stand in').click();
  await expectMyTurn(page);
  await resign(page);
  await watcher.clock.fastForward(6000);
  await expect(moment(watcher).getByRole('heading')).toHaveText('Move 3');
  await expect(watcher.getByRole('tab', { name: 'Coach' })).toBeVisible();

  await page.getByRole('link', { name: 'Move by move' }).click();
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText(/bot.* for Bísí/);
  await openTab(page, 'Incidents');
  await expect(page.getByRole('tabpanel').getByRole('listitem')).toContainText([
    'Bísí lost the connection.',
    'A bot stands in for Bísí.',
    'Adé resigned.',
  ]);
  await openTab(page, 'Details');
  await expect(page.getByText('Signed by this server')).toBeVisible();
  await expect(page.getByText('The seed fits the commitment.')).toBeVisible();
  await audit(page);
  const csv = await download(page, 'CSV');
  expect(csv).toContain(',Bísí,');

  const record = JSON.parse(await download(page, 'JSON')) as MatchRecord;
  await openFile(page, record);
  await expect(page.getByText('Signed by this server')).toBeVisible();
  await button(page, 'Another file').click();
  await openFile(page, { ...record, players: ['Adé', 'Chidi'] });
  await expect(page.getByText('changed after it was signed')).toBeVisible();

  await button(page, 'Another file').click();
  await expect(page.getByRole('main')).toBeFocused();
  await openFile(page, csv);
  await expect(alert(page)).toContainText('It is a table of moves or results (CSV)');
  const french = await newPlayer({ locale: 'fr' });
  await french.goto('/open');
  await french.getByLabel('Ou collez-le').fill('1. F F');
  await button(french, 'Ouvrir').click();
  await expect(alert(french)).toHaveText(/règles interdisent\. Voir le coup 2\.\s*$/);
});

test('a live Awèlé replay speaks of no cards, and a small phone has room for it', async ({
  page,
}) => {
  const started = firstMatch(page);
  await openRoom(page, {
    settings: { game: 'awele' },
    name: 'Adé',
    bots: ['beginner'],
    start: true,
  });
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto(`/m/${await started}?move=9`);
  await expect(moment(page)).toContainText('Move 9 has not been played yet.');
  await expect(page.getByRole('main')).not.toContainText(/card|round/i);
  await expect(cup(page, 'A')).toBeInViewport({ ratio: 1 });
  const box = await cup(page, 'A').boundingBox();
  expect(box?.height).toBeGreaterThanOrEqual(box?.width ?? Infinity);
});

test('the coach marks a better move on the board, and a move has its own link', async ({
  page,
}) => {
  const bots = ['beginner', 'beginner'] as const;
  await openRoom(page, {
    settings: { game: 'awele' },
    bots: [...bots],
    spectate: true,
    start: true,
  });
  await page.getByRole('link', { name: 'Move by move' }).click({ timeout: 60_000 });
  await openTab(page, 'Coach');
  await button(page, 'Ask the coach').click();
  await expect(page.getByRole('img', { name: 'Who stood better' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'The coach has finished.' })).toBeFocused();
  const advice = page.getByRole('button', { name: /Better: / }).last();
  const [, move = '', better = ''] =
    /^(\d+).*Better: Sow cup (\w)/s.exec(await advice.innerText()) ?? [];
  await advice.click();
  await expect(moment(page).getByRole('heading')).toHaveText(`Before move ${move}`);
  await expect(cup(page, better)).toHaveClass(/from/);
  await audit(page);

  const side = better === better.toUpperCase() ? '0' : '1';
  await expect(page.getByLabel('Point of view')).toHaveValue(side);
  await button(page, 'Next move').click();
  await expect(page.getByLabel('Point of view')).toHaveValue(side);
  // No player is the reader, who is addressed only in one heading.
  await expect(page.getByRole('main')).not.toContainText(/(?<!Learn from )\byour?\b/i);
  await expect(page).toHaveURL(new RegExp(`\\?move=${move}$`));
  await button(page, 'Link to this move').click();
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(moment(page).getByRole('heading')).toHaveText(`Move ${move}`);
  await openTab(page, 'Details');
  expect(await download(page, 'OGN')).toContain('[Variant "Oware Abapa"]');
});

test('a match of Awèlé leads to the analysis board only once it is over', async ({
  page,
  newPlayer,
}) => {
  const watcher = await newPlayer();
  const started = firstMatch(page);
  await openRoom(page, {
    settings: { game: 'awele', preset: 'learner' },
    name: 'Adé',
    bots: ['beginner'],
    start: true,
  });
  await expectMyTurn(page);
  await cup(page, 'F').click();
  await expect(board(page)).toHaveAttribute('data-turn', '2');
  await watcher.goto(`/m/${await started}?move=1`);
  await expect(moment(watcher).getByRole('heading')).toHaveText('Move 1');
  await expect(button(watcher, 'Analyse this position')).toBeHidden();

  await resign(page);
  await expect(page.getByRole('link', { name: 'Move by move' })).toBeVisible();
  await watcher.reload();
  await button(watcher, 'Analyse this position').click();
  await expect(watcher).toHaveURL(/\/analysis\?moves=F&/);
});

test('an organiser’s amendment stands beside the result', async ({ page, request }) => {
  const post = async <T>(path: string, secret: string, data: object) => {
    const headers = { authorization: `Bearer ${secret}` };
    const response = await request.post(`/api/v1/tournaments${path}`, { headers, data });
    await expect(response).toBeOK();
    return (await response.json()) as T;
  };
  const setup = { title: 'Cup', format: { kind: 'round_robin' }, settings: { game: 'awele' } };
  const { id, organiser_secret } = await post<NewTournament>('', 'o'.repeat(32), setup);
  const command = (data: object) => post(`/${id}/commands`, organiser_secret, data);
  const table = async () => {
    const view = (await (await request.get(`/api/v1/tournaments/${id}`)).json()) as TournamentView;
    return view.round?.tables[0];
  };
  for (const name of ['Awa', 'Koné']) await command({ do: 'add', name });
  await command({ do: 'start_round', round: 1 });
  const [south] = (await table())?.players ?? [];
  await command({ do: 'withdraw', entrant: south });
  await expect.poll(async () => (await table())?.result).toBeTruthy();
  const played = await table();
  const ruling = { winners: [south], scores: [25, 23] };
  await command({ do: 'amend', table: played?.id, ruling, reason: 'Withdrawn by mistake' });

  await page.goto(`/m/${played?.match_id ?? ''}`);
  const [first = '', second = ''] = (await page.locator('h1').innerText()).split(/\s–\s/);
  await expect(page.getByText(`${second} wins`)).toBeVisible();
  // As the result that counts, and in the amendment.
  await expect(page.getByText(`${first} wins 25–23`)).toHaveCount(2);
  await expect(page.getByText('Withdrawn by mistake')).toBeVisible();
  await expect(page.getByText('Only the standings change.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Tournament' })).toHaveAttribute('href', `/t/${id}`);
});
