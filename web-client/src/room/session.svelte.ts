import type { Component } from 'svelte';
import type {
  ChatLine,
  ClientMessage,
  Problem,
  RoomView,
  ServerMessage,
  You,
} from '../generated/protocol';
import { heed } from '../lib/identity';
import { toast } from '../lib/notices.svelte';
import { describe } from '../strings/problems';
import { Claim } from './claims/claim.svelte';
import { now } from './clocks';
import { Connection, type Ending } from './connection';
import type { Dial } from './connection-line';
import { Match } from './match.svelte';
import { secretFor } from './tabs';

const CHAT_KEPT = 200;
/** A screen that has fallen this far behind starts again from a snapshot. */
const MAX_STEPS = 60;

/** The chat of a table at which only set phrases can be said. */
interface Phrases {
  Picker: Component<{ onsay: (text: string) => void }>;
  translate: (text: string) => string;
}

/** All that this tab knows of one room. */
export class Session {
  readonly connection: Connection;
  readonly claim: Claim;
  room = $state.raw<RoomView | null>(null);
  /** When `room` came, for the times that it counts down. */
  roomAt = $state.raw(now());
  you = $state.raw<You>({ member: null, seat: null });
  match = $state.raw<Match | null>(null);
  chat = $state.raw<ChatLine[]>([]);
  phrases = $state.raw<Phrases>();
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
  readonly slow = $derived(this.room?.settings.clock?.kind === 'slow');
  readonly aids = $derived(this.room?.aids ?? { hints: false, counting: false });
  readonly playing = $derived(this.match !== null && !this.match.result);
  /** Unlike `you.seat`, this counts a seat that is taken over at the next deal. */
  readonly hasSeat = $derived(this.match?.seats.some((id) => id === this.you.member) ?? false);
  readonly inMatch = $derived(this.playing && this.hasSeat);
  /** The member whose seat this browser had until it was claimed, and may take back. */
  readonly lostSeat = $derived(this.match?.result ? null : (this.you.claimed_member ?? null));
  readonly frozen = $derived(this.link !== 'live' || this.stalled || this.room?.paused === true);

  constructor(
    readonly code: string,
    secret: string | Promise<string> = secretFor(code),
    to: string | Dial = `${location.origin.replace('http', 'ws')}/api/v1/ws`,
  ) {
    this.connection = new Connection(to, code, secret, {
      message: (message) => this.#receive(message),
      lost: (problem) => {
        this.link = 'lost';
        this.problem = problem;
        this.#stall(false);
      },
      ended: (ending) => {
        this.ending = ending;
        heed(ending.problem);
      },
    });
    this.claim = new Claim(code, (command) => this.connection.ask(command));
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

  /** The server sends no notification of a table that is in sight. */
  attend(): void {
    this.connection.tell({ type: 'attention', hidden: document.hidden });
  }

  #stall(stalled: boolean): void {
    this.stalled = stalled;
    this.match?.stall(stalled);
  }

  #receive(message: ServerMessage): void {
    this.claim.hear(message);
    if ('room' in message) this.roomAt = now();
    switch (message.type) {
      case 'snapshot':
        this.room = message.room;
        this.you = message.you;
        this.match = message.match ? new Match(message.match, this.match) : null;
        this.chat = message.chat;
        this.watchers = message.watchers;
        this.link = 'live';
        this.problem = null;
        if (document.hidden) this.attend();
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
        this.#stall(message.stalled);
    }
    // A lobby with a clock is no place to rest, since the host may start it at any moment.
    const isUntimed = (this.room?.settings.clock?.kind ?? 'none') === 'none';
    this.connection.rest(this.slow || (this.match ? !this.playing : isUntimed));
  }
}

let early: Session | undefined;

/** Connects while the page's strings, and perhaps its secret, are still on their way. */
export function connectEarly(code: string, restored: Promise<void>): void {
  // A page that cannot have its secret is loaded again, and says no hello meanwhile.
  const never = () => new Promise<never>(() => undefined);
  early = new Session(
    code,
    restored.then(() => secretFor(code), never),
  );
}

export function openSession(code: string): Session {
  const waiting = early;
  early = undefined;
  if (waiting?.code === code) return waiting;
  waiting?.connection.close();
  return new Session(code);
}
