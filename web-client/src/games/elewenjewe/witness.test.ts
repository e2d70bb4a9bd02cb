import { beforeEach, expect, test, vi } from 'vitest';
import type { RoundSummary, View } from './types';
import { Witness, testimonies } from './witness';

const view = (round: number, commitment: string, rest: Partial<View> = {}) =>
  ({
    round,
    commitment,
    rounds: Array<number[]>(round - 1).fill([]),
    phase: 'cut',
    deal: 0,
    hand: [],
    ...rest,
  }) as View;

beforeEach(() => {
  const kept = new Map<string, string>();
  vi.stubGlobal('window', {
    sessionStorage: { getItem: kept.get.bind(kept), setItem: kept.set.bind(kept) },
  });
});

test('a step that ends one round and deals the next gives each its own facts', () => {
  const witness = new Witness(0, false);
  witness.see(view(1, 'first'), []);
  witness.see(view(2, 'second', { phase: 'play', deal: 1, hand: ['AS'] }), [
    { is: 'scored', summary: { round: 1, seed: 'seed' } as RoundSummary },
    { is: 'cut', seat: null, text: '' },
  ]);
  expect(testimonies()).toEqual([
    { commitment: 'second', early: false, seat: 0, jokers: false, heard: '', dealt: { 1: ['AS'] } },
    { commitment: 'first', early: true, seat: 0, jokers: false, seed: 'seed', dealt: {} },
  ]);
});

test('a swapped commitment does not replace the one seen first', () => {
  const witness = new Witness(0, false);
  witness.see(view(1, 'first'), []);
  witness.see(view(1, 'swapped'), []);
  expect(testimonies().map(({ commitment }) => commitment)).toEqual(['first']);
});

test('a reload keeps the cut and the cards already played', () => {
  const before = new Witness(1, false);
  before.see(view(1, 'first'), []);
  before.cut(1, 'mine');
  before.see(view(1, 'first', { phase: 'play', deal: 1, hand: ['AS', '2H'] }), []);
  new Witness(1, false).see(view(1, 'first', { phase: 'play', deal: 1, hand: ['2H'] }), []);
  expect(testimonies()).toMatchObject([{ early: true, sent: 'mine', dealt: { 1: ['AS', '2H'] } }]);
});
