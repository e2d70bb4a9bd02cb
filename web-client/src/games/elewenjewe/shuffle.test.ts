import { expect, test } from 'vitest';
import { vectors } from '../vectors';
import { checkShuffle, hash, stockOrder } from './shuffle';
import type { Card, RoundSummary } from './types';
import type { Testimony } from './witness';

interface Trace {
  rules: { jokers: boolean };
  players: string[];
  log: { do: string; seed?: string; text?: string; after?: { hands: string[] } }[];
}

/** Every round of the traces, as each seat would have witnessed it. */
function witnessed(): [RoundSummary, Testimony][] {
  return vectors<Trace>('elewenjewe', 'traces').flatMap(({ rules, players, log }) =>
    players.flatMap((_, seat) => {
      const rounds: [RoundSummary, Testimony][] = [];
      let [deal, held] = [0, 0];
      for (const { seed, text, after } of log) {
        if (seed) {
          const dealer = (rounds.length + players.length - 1) % players.length;
          const summary = { seed, dealer, scores: players.map(() => 0) } as RoundSummary;
          const { jokers } = rules;
          rounds.push([
            summary,
            { commitment: hash(seed), seed, early: true, seat, jokers, dealt: {} },
          ]);
          [deal, held] = [0, 0];
        }
        const [summary, seen] = rounds.at(-1) ?? [];
        if (!summary || !seen || !after) continue;
        if (text !== undefined) summary.cut = seen.heard = text;
        const inHands = after.hands.join('').replaceAll(' ', '').length;
        if (inHands > held) seen.dealt[++deal] = after.hands[seat]?.split(' ') as Card[];
        held = inHands;
      }
      return rounds.filter(([, seen]) => seen.heard !== undefined);
    }),
  );
}

const rounds = witnessed();
const [summary, seen] = rounds[0] ?? expect.unreachable();

test('the stock is sorted as the rules’ own check says', () => {
  expect(stockOrder('0'.repeat(64), '', false).slice(0, 8).join(' ')).toBe(
    'JS QH AS 3C 5H 6H 3S TC',
  );
});

test('every honest round passes, for two to six players and in every deal', () => {
  expect(new Set(rounds.map(([{ scores }]) => scores.length)).size).toBe(5);
  for (const [round, testimony] of rounds) {
    const cards = Object.values(testimony.dealt).flat().length;
    expect(checkShuffle(round, [testimony])).toEqual({
      is: 'right',
      cards,
      early: true,
      ownCut: false,
    });
  }
});

test('a seed other than the one committed to is caught', () => {
  const seed = '1'.repeat(64);
  expect(checkShuffle({ ...summary, seed }, [{ ...seen, seed }]).is).toBe('wrong_seed');
});

test('a cut other than the one that was sent is caught', () => {
  expect(checkShuffle(summary, [{ ...seen, sent: 'mine' }]).is).toBe('wrong_cut');
});

test('cards that the seed gave to another deal are caught', () => {
  const dealt = { 1: seen.dealt[2] ?? [] };
  expect(checkShuffle(summary, [{ ...seen, dealt }]).is).toBe('wrong_cards');
});

test('a round that was not seen is not called fair', () => {
  expect(checkShuffle(summary, []).is).toBe('unseen');
});
