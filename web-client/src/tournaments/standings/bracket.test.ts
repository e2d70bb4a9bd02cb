import { expect, test } from 'vitest';
import type { PairedTable } from '../../generated/protocol';
import { bracketOf } from './bracket';

const table = (number: number, players: number[], through: number[], replay = false) =>
  ({ id: number, number, players, through, replay }) satisfies PairedTable;

const places = (...rounds: PairedTable[][]) =>
  bracketOf(rounds.map((tables, at) => ({ number: at + 1, tables }))).map((round) =>
    round.map((pairing) => pairing.places),
  );

test('a bye stands in the next round while the other table plays', () => {
  expect(places([table(1, [1], [1]), table(2, [2, 3], [])])).toEqual([
    [
      [1, null],
      [2, 3],
    ],
    [[1, null]],
  ]);
});

test('the winner of a replay goes on, and each keeps their line whoever plays first', () => {
  const first = [table(1, [1, 4], [1]), table(2, [2, 3], []), table(2, [3, 2], [3], true)];
  expect(places(first, [table(1, [3, 1], [])])[1]).toEqual([[1, 3]]);
});

test('a pairing that the organiser changed is drawn as it was played', () => {
  const first = [1, 2, 3, 4].map((seed) => table(seed, [seed], [seed]));
  expect(places(first, [table(1, [1, 3], []), table(2, [2, 4], [])])[1]).toEqual([
    [1, 3],
    [2, 4],
  ]);
});

test('nothing is drawn before there is a pairing', () => {
  expect(places()).toEqual([]);
});
