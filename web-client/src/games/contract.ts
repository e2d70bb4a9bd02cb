// What a game gives the client, and what rooms, lessons and replays give its board.
import type { Component } from 'svelte';
import type { Author, Level, Problem } from '../generated/protocol';

/** A game's wire types. */
export interface GameTypes {
  rules: unknown;
  view: unknown;
  event: unknown;
  action: unknown;
  refusal: unknown;
  outcome: unknown;
  review: unknown;
  /** One item of what may be read again for the whole match: a move, or a verdict. */
  history: unknown;
}

/** An event, with who acted for the seat if its person did not. `referee`: time ran out. */
export type Authored<G extends GameTypes> = G['event'] & { by?: Author | null };

export interface Player {
  /** Ready to show, and never empty: bots and the nameless are named in the reader's language. */
  name: string;
  bot?: Level;
  /** Gives the player the colour that they had in the lobby. */
  id?: number;
  /** Has no connection. */
  away?: boolean;
  /** A bot is playing this person's seat: they are away, removed, or waiting for the next deal. */
  standIn?: boolean;
}

/** Times left by seat, as they were at `at_ms` on `performance.now()`. `ClockFace` shows them. */
export interface Clocks {
  running: number | null;
  left_ms: number[];
  at_ms: number;
  /** The same moment on `Date.now()`, which runs on while the device sleeps. */
  wall_ms: number;
}

/** The pause after a play that may be accused. It ends at `until_ms` on `performance.now()`. */
export interface Hold {
  waiting: number[];
  until_ms: number;
}

/** Something that happened, to be shown once. */
export interface Step<G extends GameTypes> {
  turn: number;
  events: Authored<G>[];
  /** The items that these events add to the history. */
  history: readonly G['history'][];
  /** The whole view after these events. */
  view: G['view'];
  /** A play still open to accusation, sent with a snapshot: `view` was already on screen. */
  again?: boolean;
  /** For a step that a player of a slow match was not there for: the view before it. */
  before?: G['view'];
}

export type Draft = Partial<Record<string, number>>;

export type Answer<G extends GameTypes> =
  { ok: true; hint?: G['action'] } | { ok: false; problem: Problem; refusal?: G['refusal'] };

/** What a board may do. A room reports every problem itself, except the game's own `refusal`. */
export interface Controls<G extends GameTypes> {
  /** `turn` is that of the position which the player was looking at; by default the latest. */
  play: (action: G['action'], turn?: number) => Promise<Answer<G>>;
  /** The play open to accusation at `turn` has been on screen. */
  shown: (turn: number) => void;
  /** "Fine by me". */
  wave: (turn: number) => void;
  /** Present only at a table that gives hints. */
  hint?: () => Promise<Answer<G>>;
}

/**
 * A board fills the box that it is given, and measures that itself. It is mounted afresh after
 * each snapshot, so it starts from its `opening` with no animation, and then shows `steps` in order.
 */
export interface BoardProps<G extends GameTypes> {
  rules: G['rules'];
  /** Whether the board may count for the player: sums, warnings, where a last seed lands. */
  aids: boolean;
  /** The latest view and its turn, which are ahead of the screen while steps wait. */
  view: G['view'];
  turn: number;
  /** Every item up to the latest view, so including those of the steps that wait. */
  history: readonly G['history'][];
  /** Null for a spectator. */
  seat: number | null;
  /** By seat. */
  players: Player[];
  /** Matches won this evening, by seat. Left out where there is no evening to count. */
  evening?: number[] | undefined;
  /** Oldest first. A step stays until the board calls `onstepdone`; results wait for the last. */
  steps: readonly Step<G>[];
  onstepdone: () => void;
  /** Left out for a board that is only looked at, as in a replay. */
  controls?: Controls<G> | undefined;
  /** What the player has set out and not sent. It is reactive, and outlives the board. */
  draft?: Draft;
  /** No move can be made just now: the connection is down or the table is paused. */
  frozen?: boolean;
  /** The match ended where it stood, as by a ruling, so nobody is to move whatever `view` says. */
  stopped?: boolean;
  /** This player's move waits until the opponents have had time to accuse. */
  held?: boolean;
  clocks?: Clocks | null;
  hold?: Hold | null;
  /** A slow match, in which nothing that the player must read is hurried. */
  slow?: boolean;
  /** Makes the board a replay, which stands still on the events that led to `view`. */
  events?: Authored<G>[] | undefined;
  /** Turns up everything that `view` hides. */
  review?: G['review'] | undefined;
  /** A move to mark on the board, which must be possible in `view`. */
  suggestion?: G['action'] | undefined;
  /** Leaves out scores, offers and the question before a doubtful play. */
  lesson?: boolean;
  /** All the players look at this one screen, and `seat` is whoever acts on it just now. */
  shared?: boolean;
}

export interface OptionsProps<G extends GameTypes> {
  rules: G['rules'];
  onchange: (rules: G['rules']) => void;
}

export interface RulesProps<G extends GameTypes> {
  rules: G['rules'];
}

export interface SummaryProps<G extends GameTypes> {
  rules: G['rules'];
  view: G['view'];
  history: readonly G['history'][];
  outcome: G['outcome'];
  players: Player[];
}

export type Lazy<T> = () => Promise<{ default: T }>;

/** The default export of `games/NAME/index.ts`. Its texts are in the reader's language. */
export interface Game<G extends GameTypes = GameTypes> {
  Board: Component<BoardProps<G>>;
  /** Shown under the final scores: the rounds, or how the game ended. */
  Summary: Component<SummaryProps<G>>;
  /** Text in which the game's own terms explain themselves on a tap. */
  Prose?: Component<{ text: string }>;
  /** Every option, each explained in a line. Rooms choose presets, clocks and series. */
  options: Lazy<Component<OptionsProps<G>>>;
  /** How to play under this table's rules. */
  rulesSheet: Lazy<Component<RulesProps<G>>>;
  /** The agreed rules as a few short phrases, for the lobby. */
  describe: (rules: G['rules']) => string[];
  /** The seat whose person must act, for turn alerts. Null for what a board does by itself. */
  awaited: (view: G['view']) => number | null;
  /** The seat that has been asked something, such as an offer, and goes first on a shared board. */
  answering?: (view: G['view']) => number | null;
  /** Whether a match begins from a position that someone chose, and so says nothing of strength. */
  isSetUp?: (rules: G['rules']) => boolean;
  /** The action that accuses the last play, in a game that has one. */
  accusation?: G['action'];
  /** Seats that have given up, the first to do so first. */
  resigned: (view: G['view']) => number[];
  resignation: G['action'];
  /** An event as a sentence, or nothing. `view` is the one after it; `reader` is called "you". */
  narrate: (
    event: Authored<G>,
    view: G['view'],
    players: Player[],
    reader?: number | null,
  ) => string;
  /** A move that has not been made, such as a coach's, as a sentence. */
  nameAction: (action: G['action']) => string;
}
