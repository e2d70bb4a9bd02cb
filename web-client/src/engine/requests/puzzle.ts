import type { GameKind } from '../../generated/protocol';
import { sharedEngine } from '../engine';

/** Plays all the `answers` from the start of a puzzle. `null` lets the opponent's play stand. */
export const judgePuzzle = <Solving>(game: GameKind, puzzle: string, answers: unknown[]) =>
  sharedEngine.ask<Solving>('puzzle', { game, puzzle, answers });
