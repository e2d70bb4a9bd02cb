import type {
  ChatLine,
  ClientMessage,
  Problem,
  RoomView,
  ServerMessage,
  You,
} from '../generated/protocol';
import { toast } from '../lib/notices.svelte';
import { describe } from '../strings/problems';
import { Connection, type Ending } from './connection';
import { Match } from './match.svelte';
import { secretFor } from './tabs';

const CHAT_KEPT = 200;
/** A screen that has fallen this far behind starts again from a snapshot. */
const MAX_STEPS = 60;

/** All that this tab knows of one room. */
export class Session {
  readonly connection: Connection;
  room = $state.raw<RoomView | null>(null);
  you = $state.raw<You>({ member: null, seat: null });
  match = $state.raw<Match | null>(null);
  chat = $state.raw<ChatLine[]>([]);
  watchers = $state(0);
  link = $state<'opening' | 'live' | 'lost'>('opening');
  /** Why the server turns this connection away for now. */
  problem = $state.raw<Problem | null>(null);
  ending = $state.raw<Ending | null>(null);
  stalled = $state(false);
  /** This player's move, while it waits for the pause after a play. */
  held = $state.raw<unknown>(null);

  readonly me = $derived(this.room?.members.find(({ id }) => id === this.you.member));
  readonly isHost = $derived(this.me !== undefined && this.me.id === this.room?.host);
  /** An absent host holds nobody up. */
  readonly mayStart = $derived(
    this.isHost ||
      (this.me?.seated === true &&
        this.room?.members.some(({ id, overdue }) => overdue && id === this.room?.host)),
  );
  readonly playing = $derived(this.match !== null && !this.match.result);
  readonly inMatch = $derived(this.playing && this.you.seat != null);
  readonly frozen = $derived(this.link !== 'live' || this.stalled || this.room?.paused === true);

  constructor(readonly code: string) {
    const url = `${location.origin.replace('http', 'ws')}/api/v1/ws`;
    this.connection = new Connection(url, code, secretFor(code), {
      message: (message) => this.#receive(message),
      lost: (problem) => {
        this.link = 'lost';
        this.problem = problem;
        this.stalled = false;
      },
      ended: (ending) => (this.ending = ending),
    });
  }

  /** Sends a command, and tells the player if it is refused. */
  async command(command: ClientMessage): Promise<boolean> {
    const reply = await this.connection.ask(command);
    if (reply.type === 'error') toast(describe(reply));
    return reply.type === 'ack';
  }

  /** Catches up at once, rather than acting out all that happened meanwhile. */
  wake(): void {
    if ((this.match?.steps.length ?? 0) > 2) this.connection.reconnect();
    else this.connection.wake();
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case 'snapshot':
        this.room = message.room;
        this.you = message.you;
        this.match = message.match ? new Match(message.match) : null;
        this.chat = message.chat;
        this.watchers = message.watchers;
        this.link = 'live';
        this.problem = null;
        break;
      case 'room':
        this.room = message.room;
        break;
      case 'update':
        this.match?.apply(message);
        if (this.match && this.match.steps.length > MAX_STEPS) this.connection.reconnect();
        break;
      case 'chat':
        this.chat = [...this.chat.slice(1 - CHAT_KEPT), message.line];
        break;
      case 'watchers':
        this.watchers = message.count;
        break;

      case 'stalled':
        this.stalled = message.stalled;
    }
  }
}

let early: Session | undefined;

/** Connects while the page's strings are still on their way. */
export function connectEarly(code: string): void {
  early = new Session(code);
}

export function openSession(code: string): Session {
  const waiting = early;
  early = undefined;
  if (waiting?.code === code) return waiting;
  waiting?.connection.close();
  return new Session(code);
}
