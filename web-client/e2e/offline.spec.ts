import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { MatchRecord } from '../src/generated/protocol';
import { cup } from './players/awele';
import { board, cardsIn, choose, hand, palette, takeTurn } from './players/elewenjewe';
import { audit } from './support/audit';
import { expect as usually, test } from './support/fixtures';
import { cutNetwork, keepButton, keepForOffline } from './support/offline';
import { button, resign, result } from './support/rooms';
import { clientDir } from './support/server';

/** Each page that is loaded here compiles the engine, which is slow on a busy machine. */
const SLOWEST_MS = 60_000;
const expect = usually.configure({ timeout: SLOWEST_MS });
test.use({ serviceWorkers: 'allow', actionTimeout: SLOWEST_MS });

const expectMyTurn = (page: Page) => expect(board(page)).toHaveAttribute('data-ready', 'true');
const expectTurn = (page: Page, turn: number) =>
  expect(board(page)).toHaveAttribute('data-turn', String(turn));
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const onCard = (page: Page, game: string) => page.getByRole('region', { name: game });

async function seatPeople(page: Page, game: string, names: string[]): Promise<void> {
  await onCard(page, game).getByRole('link', { name: 'Two on this phone' }).click();
  for (const [at, name] of names.entries()) {
    if (at >= 2) await button(page, 'Add a player').click();
    await page.getByLabel(`Name of player ${at + 1}`).fill(name);
  }
}

/**
 * Runs in the worker. Its clock stands still during each request, so a search never runs out of
 * time. It says when one has looked at the clock more often than anything but a search does.
 */
function thinkForEver(): void {
  const read = performance.now.bind(performance);
  let [now_ms, looks] = [0, 0];
  performance.now = () => {
    if (looks++ === 0) {
      now_ms = read();
      queueMicrotask(() => (looks = 0));
    }
    if (looks === 20) console.info('thinking');
    return now_ms;
  };
}

test('with no network, one person learns, studies and plays the computer', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  await keepForOffline(page, server);
  await cutNetwork(page, server);

  await test.step('a lesson', async () => {
    await onCard(page, 'Awèlé').getByRole('link', { name: 'Learn to play' }).click();
    await cup(page, 'C').click();
    await button(page, 'Next').click();
    await page.reload();
    await cup(page, 'E').click();
    await expect(button(page, 'Next')).toBeVisible();
  });

  await test.step('a puzzle', async () => {
    await link(page, 'Home').click();
    await expect(page.getByText(/^No network/)).toBeVisible();
    await onCard(page, 'Awèlé').getByRole('link', { name: 'Puzzles' }).click();
    await expect(page.getByRole('link', { name: /today/ })).toBeVisible();
    // Not today's, which would make this another test each day.
    const all = readFileSync(
      new URL('../src/puzzles/collections/awele.txt', import.meta.url),
      'utf8',
    );
    await page.goto(`${server.url}/puzzles/awele/${/^(\w+) run /m.exec(all)?.[1] ?? ''}`);
    await expectMyTurn(page);
    const turn = (await board(page).getAttribute('data-turn')) ?? '';
    await page.locator('[data-cup][aria-disabled="false"]').first().click();
    await expect(board(page)).not.toHaveAttribute('data-turn', turn);
  });

  await test.step('the analysis board', async () => {
    await page.goto(`${server.url}/analysis`);
    await cup(page, 'F').click();
    await expect(cup(page, 'a').locator('[data-value]')).toHaveAttribute('data-value', /\d/);
  });

  await test.step('the computer', async () => {
    await page.goto(server.url);
    await button(onCard(page, 'Eléwénjewé'), 'Play the computer').click();
    await expectMyTurn(page);
    await takeTurn(page);
    await expect(hand(page).getByRole('button')).toHaveCount(3);
    await expectMyTurn(page);
    const held = await cardsIn(hand(page));
    await page.goto(server.url);
    await link(page, 'Back to the match on this device').click();
    await expect.poll(() => cardsIn(hand(page))).toEqual(held);
  });

  await test.step('a page that is slowed four times answers while the expert thinks', async () => {
    await page.goto(server.url);
    await button(onCard(page, 'Awèlé'), /^Level 1 of/).click();
    await button(page, /^Expert/).click();
    await button(onCard(page, 'Awèlé'), 'Play the computer').click();
    await expectMyTurn(page);
    for (const worker of page.workers()) await worker.evaluate(thinkForEver);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const thinking = page.waitForEvent('console', (line) => line.text() === 'thinking');
    await cup(page, 'F').click();
    await thinking;
    await button(page, 'Menu').click();
    await expect(button(page, 'Resign')).toBeVisible();
    await expectTurn(page, 1);

    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await page.reload();
    await expectTurn(page, 2);
    await resign(page);
    await expect(result(page)).toContainText('Expert bot wins');
  });
});

test('with no network, people share a phone, and their match is kept and replayed', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  await keepForOffline(page, server);
  await cutNetwork(page, server);

  await test.step('cards, with a cover between turns', async () => {
    const showMine = button(page, /show my cards/);
    const accusers = button(page, /accuses$/);
    await seatPeople(page, 'Eléwénjewé', ['Adé', 'Bísí', 'Chidi']);
    await page.getByText('Amateur', { exact: true }).click();
    // With no aids, any two cards can be scooped at once.
    await page.getByRole('switch', { name: 'Aids' }).setChecked(false);
    await button(page, 'Start the match').click();
    await expect(showMine).toBeVisible();
    await expect(palette(page).locator('[data-card]')).toHaveCount(4);
    const loose = await cardsIn(palette(page));
    expect(await cardsIn(board(page))).toEqual(loose);
    await showMine.click();
    await expectMyTurn(page);
    const [played = ''] = await cardsIn(hand(page));
    await choose(page, played, loose[0] ?? '');
    await button(page, 'Scoop').click();

    const expectOnlyTheScoop = async () => {
      await expect(accusers).toHaveCount(2);
      await expect
        .poll(async () => (await cardsIn(board(page))).sort())
        .toEqual([...loose, played].sort());
    };
    await expectOnlyTheScoop();
    await page.reload();
    await expectOnlyTheScoop();
    await audit(page);
    const next = /I am (.+):/.exec(await showMine.innerText())?.[1] ?? '';
    await accusers.filter({ hasNotText: next }).click();
    await expect(board(page)).toContainText(/accused|1 verdict/);
  });

  await test.step('Awèlé, face to face', async () => {
    await page.goto(server.url);
    await seatPeople(page, 'Awèlé', ['Awa', 'Koné']);
    await button(page, 'Start the match').click();
    for (const letter of ['F', 'f']) await cup(page, letter).click();
    await expectTurn(page, 2);
    await expect(page.locator('[data-seat="1"]')).toHaveCSS('transform', /^matrix\(-1,/);
  });

  await test.step('a second tab goes on with it, and the first cannot fork it', async () => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await cup(other, 'B').click();
    await expectTurn(other, 3);
    await other.close();
    await cup(page, 'A').click();
    await button(page, 'Go on with the match').click();
    await expectTurn(page, 3);
  });

  await test.step('its result, replay, coach and record', async () => {
    await button(page, 'Menu').click();
    await button(page, 'Koné resigns').click();
    await button(page.getByRole('dialog', { name: 'Resign this match?' }), 'Koné resigns').click();
    await expect(result(page)).toContainText('Awa wins');
    const saving = page.waitForEvent('download');
    await button(page, 'JSON').click();
    const record = JSON.parse(readFileSync(await (await saving).path(), 'utf8')) as MatchRecord;
    expect(record).toMatchObject({ players: ['Awa', 'Koné'], result: { winners: [0] } });
    expect([record.log.length, record.signature, record.notes]).toEqual([4, undefined, undefined]);

    await page.goto(`${server.url}/matches`);
    const listed = page
      .getByRole('region', { name: 'Played on this device' })
      .getByRole('listitem');
    await expect(listed).toContainText(['Adé, Bísí, Chidi', 'Awa wins']);
    await link(page, 'Move by move').click();
    await page.getByRole('tab', { name: 'Coach' }).click();
    await button(page, 'Ask the coach').click();
    await expect(page.getByRole('region', { name: /Koné/ })).toBeVisible();
  });
});

/** Takes the worker's script away from the server, until the returned function is called. */
function withhold(folder: string): () => void {
  const assets = join(folder, 'assets');
  const names = readdirSync(assets).filter((name) => name.startsWith('worker-'));
  for (const name of names) renameSync(join(assets, name), join(folder, name));
  return () => names.forEach((name) => renameSync(join(folder, name), join(assets, name)));
}

/** Makes a later version of the client in `folder`, in which every script has another name. */
function release(folder: string): void {
  const renamed = (text: string) => text.replace(/(-[\w-]{8})(\.js(on)?\b)/g, '$1v2$2');
  for (const name of [
    'index.html',
    ...readdirSync(join(folder, 'assets')).map((one) => `assets/${one}`),
  ]) {
    const path = join(folder, name);
    if (name.endsWith('.js.br')) rmSync(path);
    if (!/\.(js|json|html)$/.test(name)) continue;
    writeFileSync(path, renamed(readFileSync(path, 'utf8')));
    renameSync(path, join(folder, renamed(name)));
  }
}

test('a download that is cut short leaves no mixture of versions, and is finished later', async ({
  page,
  ownServer,
}, info) => {
  const folder = info.outputPath('client');
  cpSync(clientDir, folder, { recursive: true });
  const server = await ownServer({ 'client-dir': folder });
  let giveBack = withhold(folder);
  await page.goto(server.url);
  await keepButton(page).click();
  await expect(page.getByText('The download was cut short')).toBeVisible();
  giveBack();
  await keepForOffline(page, server);

  const versionsWithNoNetwork = async () => {
    await cutNetwork(page, server);
    await page.goto(`${server.url}/learn/awele`);
    await expectMyTurn(page);
    const files = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const scripts = files.filter((name) => /assets\/.*\.js$/.test(name));
    return [...new Set(scripts.map((name) => (name.endsWith('v2.js') ? 2 : 1)))];
  };

  release(folder);
  giveBack = withhold(folder);
  const missed = page.waitForResponse((response) => response.url().includes('/worker-'));
  await page.reload();
  expect((await missed).status()).toBe(404);
  expect(await versionsWithNoNetwork()).toEqual([1]);

  giveBack();
  await server.start();
  await page.goto(server.url);
  const keptPage = async () =>
    (await caches.match('/', { cacheName: 'elewenjewe-offline', ignoreVary: true }))?.text();
  // The page loads again if it came from the cache, which may cut one reading short.
  await expect(async () => expect(await page.evaluate(keptPage)).toContain('v2.js')).toPass();
  expect(await versionsWithNoNetwork()).toEqual([2]);
});
