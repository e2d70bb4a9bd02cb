/** Adds up a selection to help the player. The referee alone decides what stands. */
import { HIGHEST_NUMBER, KING, isJoker, rankOf, total } from './cards';
import type { Card, Fault } from './types';

/** One way to divide `cards` into groups that each add up to `number`. */
export function groupsOf(number: number, cards: Card[]): Card[][] | null {
  if (total(cards) % number !== 0) return null;
  const deadEnds = new Set<string>();

  /** `left` is sorted highest first, so that the cards hardest to place go first. */
  function divide(left: Card[]): Card[][] | null {
    const [highest, ...rest] = left;
    if (!highest) return [];
    const key = left.map(rankOf).join();
    if (deadEnds.has(key)) return null;
    const groups = complete([highest], rest, 0);
    if (!groups) deadEnds.add(key);
    return groups;
  }

  function complete(group: Card[], left: Card[], from: number): Card[][] | null {
    const missing = number - total(group);
    if (missing === 0) {
      const others = divide(left);
      return others && [group, ...others];
    }
    let below = missing + 1;
    for (const [index, card] of left.entries()) {
      if (index < from || rankOf(card) >= below) continue;
      below = rankOf(card);
      const rest = left.filter((other) => other !== card);
      const groups = complete([...group, card], rest, index);
      if (groups) return groups;
    }
    return null;
  }

  return divide([...cards].sort((a, b) => rankOf(b) - rankOf(a)));
}

function repeatedRank(cards: Card[]): Fault | null {
  const twice = cards.filter((a) => cards.some((b) => a !== b && rankOf(a) === rankOf(b)));
  return twice.length > 0 ? { why: 'repeated_rank', cards: twice } : null;
}

function sumFault(card: Card, cards: Card[]): Fault | null {
  const number = rankOf(card);
  const picture = number > HIGHEST_NUMBER;
  const strangers = cards.filter((other) =>
    picture ? rankOf(other) !== number : rankOf(other) > HIGHEST_NUMBER,
  );
  if (strangers.length > 0) return { why: 'wrong_rank', card, cards: strangers };
  const higher = cards.filter((other) => rankOf(other) > number);
  if (higher.length > 0) return { why: 'too_high', number, cards: higher };
  if (groupsOf(number, cards)) return null;
  const sum = total(cards);
  return { why: sum % number === 0 ? 'no_grouping' : 'wrong_total', number, total: sum };
}

/** Why `card` may not take `cards`, be they loose or one pile. */
export function scoopFault(card: Card, cards: Card[], yoruba: boolean): Fault | null {
  const strict = yoruba && cards.length > 1;
  return sumFault(card, cards) ?? (strict ? repeatedRank([card, ...cards]) : null);
}

/** Why a player left holding `kept` may not build `pile`, the played card included. */
export function buildFault(pile: Card[], kept: Card[], yoruba: boolean): Fault | null {
  const repeated = yoruba ? repeatedRank(pile) : null;
  if (repeated) return repeated;
  const takes = (rank: number) =>
    pile.every((card) => (rank > HIGHEST_NUMBER ? rankOf(card) === rank : rankOf(card) <= rank)) &&
    !(yoruba && pile.some((card) => rankOf(card) === rank)) &&
    groupsOf(rank, pile) !== null;
  if (kept.some((card) => !isJoker(card) && takes(rankOf(card)))) return null;
  const ranks = Array.from({ length: KING }, (_, index) => index + 1).filter(takes);
  return { why: 'no_card_for_pile', ranks };
}
