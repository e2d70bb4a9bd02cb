import { expect, test } from 'vitest';
import { vectors } from '../vectors';
import { total } from './cards';
import { buildFault, groupsOf, scoopFault } from './sums';
import type { Card } from './types';

interface Scoop {
  yoruba: boolean;
  card: Card;
  cards: Card[];
  verdict: string;
}

const cards = (names: string) => names.split(' ');

test('every scoop of the vectors gets the referee’s verdict', () => {
  const scoops = vectors<Scoop>('elewenjewe', 'scoops');
  const verdicts = scoops.map(({ card, cards, yoruba }) => {
    const fault = scoopFault(card, cards, yoruba);
    return fault ? (fault.why === 'repeated_rank' ? 'dodo' : 'itakuta') : 'legal';
  });
  expect(new Set(verdicts).size).toBe(3);
  expect(verdicts).toEqual(scoops.map(({ verdict }) => verdict));
});

test('the groups that are shown use each card once and each add up', () => {
  const chosen = cards('AS 2C 5D 6C 7S');
  const groups = groupsOf(7, chosen) ?? [];
  expect(groups.map(total)).toEqual([7, 7, 7]);
  expect(groups.flat().sort()).toEqual(chosen.sort());
});

test.each([
  ['9S', '3D 5C', 'wrong_total'],
  ['6S', '4D 4C 4H', 'no_grouping'],
  ['5S', '9D AC', 'too_high'],
  ['QS', 'QD KD', 'wrong_rank'],
  ['TS', 'JD', 'wrong_rank'],
] as const)('%s on %s is %s', (card, chosen, why) => {
  expect(scoopFault(card, cards(chosen), false)?.why).toBe(why);
});

test('a pile needs a card in hand that could scoop it', () => {
  const pile = cards('2C 3D 5H');
  expect(buildFault(pile, cards('5S'), false)).toBeNull();
  expect(buildFault(pile, cards('9S X1'), false)).toEqual({
    why: 'no_card_for_pile',
    ranks: [5, 10],
  });
  expect(buildFault(pile, cards('5S'), true)).toEqual({ why: 'no_card_for_pile', ranks: [10] });
  expect(buildFault(cards('QC QD'), cards('QS'), false)).toBeNull();
  expect(buildFault(cards('QC QD'), cards('QS'), true)?.why).toBe('repeated_rank');
  expect(buildFault(cards('QC 2D'), cards('QS'), false)).toEqual({
    why: 'no_card_for_pile',
    ranks: [],
  });
});
