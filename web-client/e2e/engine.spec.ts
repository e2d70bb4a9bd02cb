// The committed WebAssembly against the running server. No browser takes part.
import { readFileSync } from 'node:fs';
import { answer, initSync } from '../src/engine/built/engine';
import { vectors } from '../src/games/vectors';
import type {
  MatchRecord,
  OpenedFile,
  Problem,
  Replay,
  ServerInfo,
} from '../src/generated/protocol';
import { expect, test } from './support/fixtures';

initSync({ module: readFileSync(new URL('../src/engine/built/engine_bg.wasm', import.meta.url)) });

/** The reply, or else the problem. */
function ask(kind: string, request: unknown): unknown {
  try {
    return JSON.parse(answer(kind, JSON.stringify(request)));
  } catch (thrown) {
    if (typeof thrown !== 'string') throw thrown;
    return JSON.parse(thrown);
  }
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
    const found = ask('replay', record) as Replay | Problem;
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
  expect(ask('games', null)).toEqual(games);
  const [game, accuse] = ['elewenjewe', { do: 'accuse' }];
  for (const [step, actions] of [
    ['accusing', []],
    ['accusing', [accuse]],
    ['accusing', [accuse, accuse]],
    ['dancing', []],
  ] as const)
    expect(ask('lesson', { game, step, actions })).toEqual(
      await post(`${server.url}/api/v1/lessons/${game}/${step}`, { actions }),
    );
});

test('a table that cannot be played is refused with the cause', () => {
  const start = (game: string, table: object) =>
    ask('new_table', {
      table: { settings: { game }, ...table },
      seed: Array(32).fill(0),
      wall_ms: 1,
    });
  expect(start('awele', {})).toMatchObject({ code: 'too_few_players' });
  expect(start('awele', { people: ['Adé', 'Bísí', 'Chidi'] })).toMatchObject({
    code: 'table_full',
  });
  expect(start('awele', { people: ['Adé', 'Adé'] })).toMatchObject({ code: 'name_taken' });
  expect(start('elewenjewe', { people: ['Adé', '…'] })).toMatchObject({ code: 'bad_name' });
  expect(ask('table', { event: 'tick', wall_ms: 1 })).toMatchObject({ code: 'no_such_room' });
});
