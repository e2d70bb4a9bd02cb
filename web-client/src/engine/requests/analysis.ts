import type { AweleEvent, AweleRules, AweleView, MatchRecord } from '../../generated/protocol';
import { type Engine, sharedEngine } from '../engine';

export interface Branch {
  /** The place in the list of the move before, which is an earlier one. */
  parent: number | null;
  /** As `E` or `c+2`. */
  move: string;
  /** Such as `!` or `?!`, or empty. */
  judgement: string;
  comment: string;
}

/** Of the moves that follow one position, the first in the list is the main line. */
export interface Tree {
  /** Before the first move. */
  comment: string;
  branches: Branch[];
}

export interface Work {
  /** The game's OGN as it was opened, which holds its tags. */
  game: string;
  rules: AweleRules;
  /** South and North. Empty where unknown. */
  players: string[];
  tree: Tree;
}

/** A position, with the move that led to it. */
export interface Sight {
  view: AweleView;
  fen: string;
  events: AweleEvent[];
  last: string | null;
}

export interface CupAnalysis {
  /** It begins with the cup itself. */
  line: [string, ...string[]];
  /** The seeds by which the player to move finishes ahead. Null for a forced result. */
  lead: number | null;
  certainty: 'estimate' | 'exact' | 'win' | 'loss';
}

export interface Analysis {
  depth: number;
  /** The best first. */
  cups: CupAnalysis[];
  is_finished: boolean;
}

/** `moves` are the cups' letters, from the start. */
export interface Place {
  rules: AweleRules;
  moves: string;
}

/** The text is OGN or a FEN, or empty for a new game. */
export const openStudy = (text: string) =>
  sharedEngine.ask<Work & { is_first_of_several: boolean }>('open_study', text);

export const writeStudy = ({ game, tree }: Pick<Work, 'game' | 'tree'>) =>
  sharedEngine.ask<{ ogn: string; record: MatchRecord }>('write_study', { game, tree });

export const sightOf = (place: Place) => sharedEngine.ask<Sight>('position', place);

/** The next call with the same engine and place goes on from where this one stopped. */
export const analyse = (engine: Engine, place: Place, think_ms: number) =>
  engine.ask<Analysis>('analyse', { ...place, think_ms });
