// A room in a worker, reached as a room on the server is: through a line that carries its messages.
import { Engine } from '../engine/engine';
import { type Event, openTable, tellTable } from '../engine/requests/table';
import type { ClientMessage, ServerMessage } from '../generated/protocol';
import type { Dial } from '../room/connection-line';
import { commit, type LocalTable } from './store';

/** As on the server. A connection takes a longer silence for a dead line. */
const BEAT_MS = 4000;
const BEAT = JSON.stringify({ type: 'beat' } satisfies ServerMessage);
/** A timer that is set for weeks goes off at once. */
const LONGEST_WAIT_MS = 60_000;

export class LocalRoom {
  readonly #engine = new Engine();
  readonly #id: string;
  readonly #onfailure: (failure: unknown) => void;
  readonly #listeners = new Map<number, (text: string) => void>();
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastConn = 0;
  #closed = false;

  /** After a failure the room is closed, and all that it had announced is stored. */
  constructor({ id, saved }: LocalTable, onfailure: (failure: unknown) => void) {
    this.#id = id;
    this.#onfailure = onfailure;
    this.#inTurn(() => openTable(this.#engine, saved));
  }

  /** How to connect as this person. */
  dial(person: number): Dial {
    return ({ opened, heard, lost }) => {
      let conn = 0;
      const beats = setInterval(heard, BEAT_MS, BEAT);
      queueMicrotask(opened);
      return {
        send: (text) => {
          const { type } = JSON.parse(text) as ClientMessage;
          if (type === 'ping') return void setTimeout(heard, 0, BEAT);
          if (type !== 'hello') return this.#tell({ message: { conn, text } });
          // The new connection comes before the old one goes, so that its player is never away.
          const old = conn;
          conn = ++this.#lastConn;
          this.#listeners.set(conn, heard);
          this.#tell({ connect: { conn, person } });
          this.#hangUp(old);
        },
        redial: () => {
          lost();
          opened();
        },
        close: () => {
          clearInterval(beats);
          this.#hangUp(conn);
        },
      };
    };
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#listeners.clear();
    this.#engine.stop();
  }

  #hangUp(conn: number): void {
    if (this.#listeners.delete(conn)) this.#tell({ disconnect: { conn } });
  }

  #tell(event: Event): void {
    this.#inTurn(async () => {
      const effects = await tellTable(this.#engine, event);
      if (effects.lines.length > 0) await commit(this.#id, effects);
      for (const [conn, text] of effects.frames) this.#listeners.get(conn)?.(text);
      clearTimeout(this.#timer);
      if (effects.due_in_ms === null) return;
      this.#timer = setTimeout(
        () => this.#tell('tick'),
        Math.min(effects.due_in_ms, LONGEST_WAIT_MS),
      );
    });
  }

  #inTurn(work: () => Promise<unknown>): void {
    this.#queue = this.#queue
      .then(() => this.#closed || work())
      .catch((failure: unknown) => {
        if (this.#closed) return;
        this.close();
        this.#onfailure(failure);
      });
  }
}
