import type { GameKind } from '../../generated/protocol';
import { sharedEngine } from '../engine';

/** Answers as `POST /lessons/{game}/{step}` does. */
export const judgeLesson = <Attempt>(game: GameKind, step: string, actions: unknown[]) =>
  sharedEngine.ask<Attempt>('lesson', { game, step, actions });
