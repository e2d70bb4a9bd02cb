import type { Snippet } from 'svelte';
import type { BoardProps, GameTypes } from '../games/contract';

/** How a table on this device differs from one on the server. */
export interface Local {
  /** In place of what the session would give the board. */
  board?: Partial<BoardProps<GameTypes>> | undefined;
  /** The ways to a finished match's replay and record, given its id. */
  links: Snippet<[string]>;
  /** In place of asking each player for a rematch. */
  onward?: Snippet | undefined;
}
