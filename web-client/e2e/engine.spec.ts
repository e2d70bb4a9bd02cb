// The committed WebAssembly against the running server. No browser takes part.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { initSync } from '../src/engine/built/engine';
import { call } from '../src/engine/call';
import { vectors } from '../src/games/vectors';
import type {
  MatchRecord,
  OpenedFile,
  Problem,
  Replay,
  ServerInfo,
} from '../src/generated/protocol';
import { expect, test } from './support/fixtures';

const built = (name: string) => new URL(`../src/engine/built/${name}`, import.meta.url);
initSync({ module: readFileSync(built('engine_bg.wasm')) });

/** The reply, or else the problem. */
async function ask(kind: string, request: unknown): Promise<unknown> {
  const question = { kind, request: JSON.stringify(request) };
  const answer = await call(question, (game) => readFile(built(`${game}.bin`)));
  if ('failure' in answer) throw new Error(answer.failure);
  return 'reply' in answer ? answer.reply : answer.problem;
}

async function post(url: string, body: unknown): Promise<unknown> {
  const headers = { 'content-type': 'application/json' };
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

test('the engine and the server replay every vector alike, frame by frame', async ({ server }) => {
  const records = [
    ...['matches', 'traces'].flatMap((name) => vectors<MatchRecord>('awele', name)),
    ...['matches', 'traces', 'refused'].flatMap((name) => vectors<MatchRecord>('elewenjewe', name)),
  ];
  let refused = 0;
  for (const record of records) {
    const served = await post(`${server.url}/api/v1/replays?frames=changes`, record);
    const expected = (served as Partial<OpenedFile>).replay ?? served;
    const found = (await ask('replay', record)) as Replay | Problem;
    if ('code' in found) {
      expect(found).toEqual(expected);
      refused += 1;
    } else {
      // As text, which is far quicker to compare.
      expect(JSON.stringify(found)).toBe(JSON.stringify(expected));
      expect(found.record.result).toEqual(record.result);
    }
  }
  expect([records.length, refused]).toEqual([496, 200]);
});

test('the engine lists the games and judges a lesson as the server does', async ({ server }) => {
  const { games } = (await (await fetch(`${server.url}/api/v1/server`)).json()) as ServerInfo;
  expect(await ask('games', null)).toEqual(games);
  const [game, accuse] = ['elewenjewe', { do: 'accuse' }];
  for (const [step, actions] of [
    ['accusing', []],
    ['accusing', [accuse]],
    ['accusing', [accuse, accuse]],
    ['dancing', []],
  ] as const)
    expect(await ask('lesson', { game, step, actions })).toEqual(
      await post(`${server.url}/api/v1/lessons/${game}/${step}`, { actions }),
    );
});

test('a table that cannot be played is refused with the cause', async () => {
  const start = (game: string, table: object) =>
    ask('new_table', {
      table: { settings: { game }, ...table },
      seed: Array(32).fill(0),
      wall_ms: 1,
    });
  expect(await start('awele', {})).toMatchObject({ code: 'too_few_players' });
  expect(await start('awele', { people: ['Adé', 'Bísí', 'Chidi'] })).toMatchObject({
    code: 'table_full',
  });
  expect(await start('awele', { people: ['Adé', 'Adé'] })).toMatchObject({ code: 'name_taken' });
  expect(await start('elewenjewe', { people: ['Adé', '…'] })).toMatchObject({ code: 'bad_name' });
  expect(await ask('table', { event: 'tick', wall_ms: 1 })).toMatchObject({ code: 'no_such_room' });
});

test('a network is fetched once, when it is first needed, and only a whole one is used', async () => {
  const fetched: string[] = [];
  const request = JSON.stringify({ rules: {}, moves: 'Fa' });
  const askWith = (kind: string, file: Uint8Array) =>
    call({ kind, request }, (game) => {
      fetched.push(game);
      return Promise.resolve(file);
    });
  const whole = readFileSync(built('awele.bin'));

  expect(await askWith('position', whole)).toHaveProperty('reply.last', 'a');
  expect(fetched).toEqual([]);
  expect(await askWith('analyse', whole.subarray(2))).toHaveProperty('failure');
  expect(await askWith('analyse', whole)).toHaveProperty('reply.cups');
  expect(await askWith('analyse', whole)).toHaveProperty('reply.cups');
  expect(fetched).toEqual(['awele', 'awele']);
});
