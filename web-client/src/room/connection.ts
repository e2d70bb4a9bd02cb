// One room's socket: it reconnects, notices silence, and gets every command answered exactly once.
import type { ClientMessage, Farewell, Problem, ServerMessage } from '../generated/protocol';
import { randomHex } from '../lib/random';
import { type Dial, type Handlers, Line } from './connection-line';

/** The server beats after so many quiet seconds, unless it is asked for the rare beat. */
const USUAL_BEAT_S = 4;
const RARE_BEAT_S = 16;
/** A beat that is this late means a dead socket. */
const SILENCE_MS = 5000;
/** A page that wakes to find a beat this late may have missed news. */
const DOZE_MS = 1000;
const PING_MS = 2500;
/** As many as the server remembers: one more could apply twice. */
const MAX_UNANSWERED = 16;
const PASSING: Problem['code'][] = ['rate_limited', 'server_full', 'unavailable'];

export type Reply = Extract<ServerMessage, { type: 'ack' | 'error' }>;

export interface Ending {
  reason: Farewell;
  problem: Problem | null;
}

export interface Listener {
  /** Every message but `beat`, `bye` and replies. A snapshot means that the table is live. */
  message: (message: ServerMessage) => void;
  /** What is on screen may be out of date from now until the next snapshot. */
  lost: (problem: Problem | null) => void;
  /** There will be no other connection. */
  ended: (ending: Ending) => void;
}

interface Asked {
  text: string;
  answer: (reply: Reply) => void;
  onheld?: () => void;
}

export class Connection {
  readonly #line: ReturnType<Dial>;
  readonly #listener: Listener;
  readonly #unanswered = new Map<string, Asked>();
  /** The moves among them, by what they say. */
  readonly #moves = new Map<string, Promise<Reply>>();
  #live = false;
  #problem: Problem | null = null;
  /** On the wall clock, which unlike timers runs on while the device sleeps. */
  #heard_ms = 0;
  #beat_s = USUAL_BEAT_S;
  /** Something on the way, such as a proxy, has cut a socket between two rare beats. */
  #needsBeats = false;
  #giveUp_ms = 0;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(
    to: string | Dial,
    room: string,
    secret: string | Promise<string>,
    listener: Listener,
  ) {
    this.#listener = listener;
    const hello = () => {
      if (typeof secret === 'string')
        this.#line.send(JSON.stringify({ type: 'hello', room, secret } satisfies ClientMessage));
    };
    // Whichever comes last, the socket or the secret, says hello.
    if (typeof secret !== 'string')
      void secret.then((known) => {
        secret = known;
        hello();
      });
    const handlers: Handlers = {
      opened: () => {
        this.#problem = null;
        this.#heard();
        hello();
      },
      lost: () => {
        const late_ms = this.#late_ms();
        this.#needsBeats ||= late_ms < 0 && late_ms > (USUAL_BEAT_S - this.#beat_s) * 1000;
        this.#beat_s = USUAL_BEAT_S;
        this.#live = false;
        clearTimeout(this.#watchdog);
        listener.lost(this.#problem);
      },
      heard: (text) => {
        // What waited while the page was frozen is old news.
        if (this.#late_ms() > SILENCE_MS) return this.reconnect();
        this.#heard();
        this.#receive(JSON.parse(text) as ServerMessage);
      },
    };
    this.#line = typeof to === 'string' ? new Line(to, handlers) : to(handlers);
  }

  /** Sends a command now or after the next snapshot, and again after each until it is answered. */
  ask(command: ClientMessage, onheld?: () => void): Promise<Reply> {
    if (this.#unanswered.size >= MAX_UNANSWERED) {
      return Promise.resolve({
        type: 'error',
        code: 'unavailable',
        message: 'Too much is waiting.',
      });
    }
    const id = randomHex(6);
    const text = JSON.stringify({ ...command, id });
    return new Promise((answer) => {
      this.#unanswered.set(id, { text, answer, onheld });
      if (!this.#live) return;
      this.#line.send(text);
      // With rare beats, a player would wait long to learn that the socket is dead.
      const limit_ms = USUAL_BEAT_S * 1000 + SILENCE_MS;
      if (Date.now() + limit_ms < this.#giveUp_ms) this.#expectWithin(limit_ms);
    });
  }

  /** As `ask`, but a move that is already on its way is not sent again, as by a double tap. */
  play(move: Extract<ClientMessage, { type: 'play' }>, onheld?: () => void): Promise<Reply> {
    const said = JSON.stringify(move);
    const reply =
      this.#moves.get(said) ?? this.ask(move, onheld).finally(() => this.#moves.delete(said));
    this.#moves.set(said, reply);
    return reply;
  }

  /** For what is not worth sending twice. */
  tell(command: ClientMessage): void {
    if (this.#live) this.#line.send(JSON.stringify(command));
  }

  /** While no clock is in a hurry, fewer beats spare the player's data and battery. */
  rest(isResting: boolean): void {
    const beat_s = isResting && !this.#needsBeats ? RARE_BEAT_S : USUAL_BEAT_S;
    if (!this.#live || beat_s === this.#beat_s) return;
    this.#beat_s = beat_s;
    this.tell({ type: 'ping', beat_s });
    this.#heard();
  }

  /** The page is back in front, or the network has changed. */
  wake(): void {
    if (this.#closed) return;
    if (this.#late_ms() > DOZE_MS) return this.reconnect();
    this.tell({ type: 'ping' });
    if (this.#live) this.#expectWithin(PING_MS);
  }

  reconnect(): void {
    if (!this.#closed) this.#line.redial();
  }

  close(): void {
    this.#closed = true;
    this.#live = false;
    clearTimeout(this.#watchdog);
    this.#line.close();
  }

  #heard(): void {
    this.#heard_ms = Date.now();
    this.#expectWithin(this.#beat_s * 1000 + SILENCE_MS);
  }

  /** How long ago the next beat was due. */
  #late_ms(): number {
    return Date.now() - this.#heard_ms - this.#beat_s * 1000;
  }

  #expectWithin(limit_ms: number): void {
    this.#giveUp_ms = Date.now() + limit_ms;
    clearTimeout(this.#watchdog);
    if (!this.#closed) this.#watchdog = setTimeout(() => this.reconnect(), limit_ms);
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'ack' || message.type === 'error') return this.#answer(message);
    if (message.type === 'held') return this.#unanswered.get(message.id)?.onheld?.();
    if (message.type === 'bye') return this.#part(message.reason);
    if (message.type === 'snapshot' && !this.#live) {
      this.#live = true;
      for (const { text } of this.#unanswered.values()) this.#line.send(text);
    }
    if (message.type !== 'beat') this.#listener.message(message);
  }

  #answer(reply: Reply): void {
    if (reply.id) {
      this.#unanswered.get(reply.id)?.answer(reply);
      this.#unanswered.delete(reply.id);
    } else if (reply.type === 'error') {
      this.#problem = reply;
    }
  }

  #part(reason: Farewell): void {
    if (reason !== 'refused') this.#problem = null;
    const problem = this.#problem;
    if (reason === 'reconnect' || (problem && PASSING.includes(problem.code))) return;
    this.close();
    this.#listener.ended({ reason, problem });
  }
}
