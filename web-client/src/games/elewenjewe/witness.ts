/** What this browser saw of a round, kept so that the revealed seed can be held against it. */
import { tab } from '../../lib/storage';
import type { Card, Event, View } from './types';

const ROUNDS_KEPT = 3;

export interface Testimony {
  commitment: string;
  /** Whether the commitment was seen before the cut was made. */
  early: boolean;
  seat: number | null;
  jokers: boolean;
  /** The cut as the referee announced it. */
  heard?: string;
  /** This browser's own cut, once the referee had accepted it. */
  sent?: string;
  /** The cards seen in the hand, by deal. */
  dealt: Record<number, Card[]>;
  /** What the referee revealed at the end of this round. */
  seed?: string;
}

/** The tab's storage carries them over a reload. */
export const testimonies = (): Testimony[] => JSON.parse(tab.get('witness') ?? '[]') as Testimony[];

export class Witness {
  /** By round, so that a referee who swaps the commitment is still held to the first. */
  readonly #rounds = new Map<number, Testimony>();

  constructor(
    readonly seat: number | null,
    readonly jokers: boolean,
  ) {}

  see(view: View, events: Event[]): void {
    const round = this.#rounds.get(view.round) ?? this.#open(view);
    if (!round) return;
    for (const event of events) {
      if (event.is === 'cut') round.heard = event.text;
      if (event.is === 'scored') round.seed = event.summary.seed;
    }
    round.dealt[view.deal] = [...new Set([...(round.dealt[view.deal] ?? []), ...view.hand])];
    keep(round);
  }

  cut(number: number, text: string): void {
    const round = this.#rounds.get(number);
    if (round) keep(Object.assign(round, { sent: text }));
  }

  #open({ commitment, round, rounds, phase }: View): Testimony | undefined {
    if (!commitment || rounds.length >= round) return undefined;
    const { seat, jokers } = this;
    const earlier = testimonies().find((old) => old.commitment === commitment && old.seat === seat);
    const testimony = earlier ?? { commitment, early: phase === 'cut', seat, jokers, dealt: {} };
    this.#rounds.set(round, testimony);
    return testimony;
  }
}

function keep(round: Testimony): void {
  const others = testimonies().filter((other) => other.commitment !== round.commitment);
  tab.set('witness', JSON.stringify([round, ...others].slice(0, ROUNDS_KEPT)));
}
