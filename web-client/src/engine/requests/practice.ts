import type {
  AdviceOfAnyAction as Advice,
  AttributedEvent,
  MatchRecord,
} from '../../generated/protocol';
import type { Engine } from '../engine';

/** An entry as the seat sees it happen. */
export interface Sight {
  events: AttributedEvent[];
  view: unknown;
  scores: number[];
}

export type Why =
  | { is: 'takes_more'; better: number; played: number }
  | { is: 'denies'; points: number }
  | { is: 'wins' | 'avoids_loss' | 'builds' | 'takes_later' | 'gives_less' | 'position' };

export interface Exercise {
  start: Sight;
  /** It begins with the better move. What the seat could not see is guessed. */
  line: Sight[];
  why: Why;
}

export type Verdict =
  { is: 'best' | 'good' | 'same'; step: Sight } | { is: 'costly'; step: Sight; cost: number };

export type Try = Verdict | { is: 'aside'; step: Sight } | { is: 'refused'; refusal: unknown };

export const setExercise = (engine: Engine, record: MatchRecord, { entry, better }: Advice) =>
  engine.ask<Exercise>('practise', { record, entry, better });

export const judgeTry = (
  engine: Engine,
  record: MatchRecord,
  { entry, better }: Advice,
  tried: unknown,
) => engine.ask<Try>('practise', { record, entry, better, tried });
