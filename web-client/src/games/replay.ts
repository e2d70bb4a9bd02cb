// What a game gives its replays. It stands apart from `Game`, so that a table does not carry it.
import type { Component } from 'svelte';
import type {
  AnyEvent,
  AnyReview,
  Frame,
  GameKind,
  LoggedEntry,
  Replay,
} from '../generated/protocol';
import { withStrings } from '../i18n/catalogue.svelte';
import { loadGame } from '.';
import type { Game, Player } from './contract';

/** A breach of the game's rules, or a charge of one. Frame `n` is the position after move `n`. */
export interface Foul {
  frame: number;
  text: string;
  /** The table was told of it, so the move's own words say it already. */
  told: boolean;
}

export interface ReplayProps {
  replay: Replay;
  players: Player[];
}

/** The default export of `games/NAME/replay/index.ts`. Its texts are in the reader's language. */
export interface GameReplay {
  /** Each seat sees something else, and a live match is disclosed only round by round. */
  secrets: boolean;
  /** The board needs the whole height of a small phone. */
  tall?: boolean;
  /** By seat. */
  scores: (review: AnyReview) => number[];
  /** Entries that anyone may make while another player is thinking. */
  asides: readonly LoggedEntry['do'][];
  timedOut: (entry: LoggedEntry) => boolean;
  /** The board would wait for a player after this event, so a replay does not act it out. */
  waitsAfter?: (event: AnyEvent) => boolean;
  /** An event of `frame`, with whatever else its words need. */
  inContext?: (event: AnyEvent, frame: Frame, before: Frame | undefined) => AnyEvent;
  fouls?: (replay: Replay, players: Player[]) => Foul[];
  /** Goes to the game's analysis board, at the position of `frame`. */
  analyse?: (record: Replay['record'], frame: number) => void;
  /** The referee's reasoning about the move that led to `frame`. */
  Reasoning?: Component<{ replay: Replay; frame: number }>;
  /** What a checker needs besides the rules and the signature. */
  Checks?: Component<ReplayProps>;
}

export type ReplayedGame = Game & GameReplay;

const replays = import.meta.glob<GameReplay>('./*/replay/index.ts', { import: 'default' });

export async function loadForReplay(kind: GameKind): Promise<ReplayedGame> {
  const load = replays[`./${kind}/replay/index.ts`];
  if (!load) throw new Error(`This client cannot replay ${kind}.`);
  const [game, replay] = await Promise.all([loadGame(kind), withStrings(load)]);
  return { ...game, ...replay };
}
