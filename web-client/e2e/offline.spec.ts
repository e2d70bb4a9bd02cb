import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { MatchRecord } from '../src/generated/protocol';
import { cup, takeTurn as sow } from './players/awele';
import { board, cardsIn, choose, hand, palette, takeTurn } from './players/elewenjewe';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { cutNetwork, keepForOffline } from './support/offline';
import { expectMyTurn } from './support/play';
import { button, result } from './support/rooms';
import { clientDir } from './support/server';

test.use({ serviceWorkers: 'allow' });

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const onCard = (page: Page, game: string) => page.getByRole('region', { name: game });

async function seatPeople(page: Page, game: string, names: string[]): Promise<void> {
  await onCard(page, game).getByRole('link', { name: 'Two on this phone' }).click();
  for (const [at, name] of names.entries()) {
    if (at >= 2) await button(page, 'Add a player').click();
    await page.getByLabel(`Name of player ${at + 1}`).fill(name);
  }
}

/** Runs in the page: the most frames that it has drawn while one of a bot's searches went on. */
function countFramesDuringSearches(): void {
  let frames = 0;
  const count = () => requestAnimationFrame(() => ((frames += 1), count()));
  count();
  window.Worker = class extends Worker {
    override postMessage(question: { request: string }) {
      const before = frames;
      const note = () => {
        const most = Math.max(frames - before, Number(document.body.dataset.frames ?? 0));
        document.body.dataset.frames = String(most);
      };
      if (question.request.includes('"tick"'))
        this.addEventListener('message', note, { once: true });
      super.postMessage(question);
    }
  };
}

test('with no network, lessons and bots work, and a slow page draws while a bot thinks', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  await keepForOffline(page, server);
  await cutNetwork(page, server);
  await onCard(page, 'Awèlé').getByRole('link', { name: 'Learn to play' }).click();
  await cup(page, 'C').click();
  await button(page, 'Next').click();
  await page.addInitScript(countFramesDuringSearches);
  await page.reload();
  await cup(page, 'E').click();
  await expect(button(page, 'Next')).toBeVisible();

  await link(page, 'Home').click();
  await button(onCard(page, 'Eléwénjewé'), 'Play the computer').click();
  await expectMyTurn(page);
  await takeTurn(page);
  await expect(hand(page).getByRole('button')).toHaveCount(3);
  await expectMyTurn(page);
  const held = await cardsIn(hand(page));
  await page.goto(server.url);
  await link(page, 'Back to the match on this device').click();
  await expect.poll(() => cardsIn(hand(page))).toEqual(held);

  await page.goto(`${server.url}/local/new/awele`);
  await page.getByLabel('Who is player 2').selectOption('expert');
  await button(page, 'Start the match').click();
  await expectMyTurn(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // A busy machine may draw nothing during one search, so the match goes on until it has.
  while (Number(await page.locator('body').getAttribute('data-frames')) < 3) {
    const turn = Number(await board(page).getAttribute('data-turn'));
    await sow(page);
    await expect(board(page)).toHaveAttribute('data-turn', String(turn + 2));
  }
});

test('with no network, people share a phone, and their match is kept and replayed', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  await keepForOffline(page, server);
  await cutNetwork(page, server);

  await test.step('cards, with a cover between turns', async () => {
    await seatPeople(page, 'Eléwénjewé', ['Adé', 'Bísí', 'Chidi']);
    await page.getByText('Amateur', { exact: true }).click();
    await button(page, 'Start the match').click();
    await expect(button(page, /show my cards/)).toBeVisible();
    const loose = await cardsIn(board(page));
    expect(loose).toEqual(await cardsIn(palette(page)));
    await button(page, /show my cards/).click();
    await expectMyTurn(page);
    const held = await cardsIn(hand(page));
    // Eight cards cannot all be of one rank.
    const [cheat = []] = held.flatMap((card) =>
      loose.filter((other) => other[0] !== card[0]).map((other) => [card, other]),
    );
    await choose(page, ...cheat);
    await button(page, 'Scoop').click();
    await button(page, 'Play it anyway').click();

    await expect(button(page, /accuses$/)).toHaveCount(2);
    await expect
      .poll(async () => (await cardsIn(board(page))).sort())
      .toEqual([...loose, cheat[0]].sort());
    await audit(page);
    const next = /I am (.+):/.exec(await button(page, /show my cards/).innerText())?.[1] ?? '';
    await button(page, /accuses$/)
      .filter({ hasNotText: next })
      .click();
    await expect(board(page)).toContainText('Itakuta by');
  });

  await test.step('Awèlé, face to face', async () => {
    await page.goto(server.url);
    await seatPeople(page, 'Awèlé', ['Awa', 'Koné']);
    await button(page, 'Start the match').click();
    for (const letter of ['F', 'f']) await cup(page, letter).click();
    await expect(board(page)).toHaveAttribute('data-turn', '2');
    await expect(page.locator('[data-seat="1"]')).toHaveCSS('transform', /^matrix\(-1,/);
    await page.reload();
    await expect(board(page)).toHaveAttribute('data-turn', '2');
  });

  await test.step('a second tab cannot fork it', async () => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await cup(other, 'B').click();
    await expect(board(other)).toHaveAttribute('data-turn', '3');
    await other.close();
    await cup(page, 'A').click();
    await button(page, 'Go on with the match').click();
    await expect(board(page)).toHaveAttribute('data-turn', '3');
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

test('an update that is cut short leaves the old version whole, and a finished one replaces it', async ({
  page,
  ownServer,
}, info) => {
  const folder = info.outputPath('client');
  cpSync(clientDir, folder, { recursive: true });
  const server = await ownServer({ 'client-dir': folder });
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
  const worker = readdirSync(join(folder, 'assets')).find((name) => name.startsWith('worker-'));
  const withheld = join(folder, 'assets', worker ?? '');
  renameSync(withheld, `${withheld}.late`);
  const missed = page.waitForResponse((response) => response.url().includes('/worker-'), {
    timeout: 120_000,
  });
  await page.reload();
  expect((await missed).status()).toBe(404);
  expect(await versionsWithNoNetwork()).toEqual([1]);

  renameSync(`${withheld}.late`, withheld);
  await server.start();
  await page.goto(server.url);
  const keptPage = async () =>
    (await caches.match('/', { cacheName: 'elewenjewe-offline', ignoreVary: true }))?.text();
  // The page loads again if it came from the cache, which may cut one reading short.
  await expect(async () => expect(await page.evaluate(keptPage)).toContain('v2.js')).toPass();
  expect(await versionsWithNoNetwork()).toEqual([2]);
});
