import type { Conclusion, MatchRecord, NewRoom } from '../../generated/protocol';
import { type Engine, sharedEngine } from '../engine';

/** One person against bots has a `name` or none. Those who share the device are its `people`. */
export type Setup = Pick<NewRoom, 'settings' | 'name' | 'bots'> & { people?: string[] };

/** All that a table is rebuilt from. */
export interface Saved {
  format: number;
  /** The number of the first of `lines`. */
  base_seq: number;
  lines: string[];
  names: [member: number, name: string][];
  /** How many people share the device. With none, its one player is the host. */
  sharers: number;
}

/** Person 0 is the host. Those who share the device count from 1, as their members' ids do. */
export type Event =
  | { connect: { conn: number; person: number } }
  | { message: { conn: number; text: string } }
  | { disconnect: { conn: number } }
  | 'tick';

export interface Effects {
  first_seq: number;
  lines: string[];
  /** The lines before this one are no longer needed. */
  base_seq: number | null;
  finished: { record: MatchRecord; conclusion: Conclusion | null }[];
  /** To be delivered once the rest is stored. */
  frames: [conn: number, text: string][];
  due_in_ms: number | null;
  is_playing: boolean;
}

const starting = (table: Setup | Saved) => ({
  table,
  seed: [...crypto.getRandomValues(new Uint8Array(32))],
  wall_ms: Date.now(),
});

/** Seats the players and starts their first match. The engine cannot normalise their names. */
export function newTable(setup: Setup): Promise<Saved> {
  const [name, people] = [setup.name?.normalize(), setup.people?.map((one) => one.normalize())];
  return sharedEngine.ask('new_table', starting({ ...setup, name, people }));
}

/** An engine holds one table. */
export const openTable = (engine: Engine, saved: Saved): Promise<null> =>
  engine.ask('open_table', starting(saved));

export const tellTable = (engine: Engine, event: Event): Promise<Effects> =>
  engine.ask('table', { event, wall_ms: Date.now() });
