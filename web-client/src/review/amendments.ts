import type { AmendmentEffect, MatchRecord } from '../generated/protocol';

const EFFECTS: AmendmentEffect['kind'][] = [
  'standings_only',
  'next_pairing',
  'bracket_changed',
  'replay',
  'later_rounds_stand',
];

export interface Correction {
  at_ms: number;
  reason: string;
  /** Seats. */
  winners: number[];
  scores: number[];
  effect: AmendmentEffect['kind'] | undefined;
}

const fields = (value: unknown) => (value ?? {}) as Record<string, unknown>;
const numbers = (value: unknown): number[] =>
  Array.isArray(value) ? value.filter((item) => typeof item === 'number') : [];

/** A record's amendments are kept as they were signed, so in a file they may be anything. */
export function amendmentsOf({ amendments }: Pick<MatchRecord, 'amendments'>): Correction[] {
  return (amendments ?? []).flatMap((amendment) => {
    const { at_ms, reason, players, after, effect } = fields(amendment);
    if (typeof at_ms !== 'number' || typeof reason !== 'string') return [];
    const { winners, scores } = fields(after);
    return {
      at_ms,
      reason,
      winners: numbers(players).flatMap((entrant, seat) =>
        numbers(winners).includes(entrant) ? seat : [],
      ),
      scores: numbers(scores),
      effect: EFFECTS.find((kind) => kind === fields(effect).kind),
    };
  });
}
