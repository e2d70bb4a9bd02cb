import type { Game } from '../games/contract';
import { Connection } from '../room/connection';
import { controlsFor } from '../room/controls';
import { Session } from '../room/session.svelte';
import { LocalRoom } from './room';
import type { LocalTable } from './store';

const HOST = 0;
const ignore = () => undefined;

/** The people at a table on this device. Each has a connection, and is sent only their own view. */
export class Sitting {
  /** The host's. Someone alone plays through it. Where people share the device, it only watches. */
  readonly common: Session;
  readonly shared: boolean;
  failure = $state.raw<unknown>(null);
  /** The session of the person who has taken the device to look at their hand. */
  hand = $state.raw<{ seat: number; session: Session; before: object } | null>(null);
  readonly #room: LocalRoom;
  readonly #people: Connection[];

  constructor(
    readonly table: LocalTable,
    readonly game: Game,
  ) {
    this.#room = new LocalRoom(table, (failure) => (this.failure = failure));
    this.shared = table.saved.sharers > 0;
    this.common = this.#sessionOf(HOST);
    const deaf = { message: ignore, lost: ignore, ended: ignore };
    this.#people = Array.from(
      { length: table.saved.sharers },
      (_, index) => new Connection(this.#room.dial(index + 1), table.id, '', deaf),
    );
  }

  /** The seats that people still play. A bot plays on for someone who has resigned. */
  get seats(): number[] {
    const { match, playing } = this.common;
    if (!match || !playing) return [];
    const resigned = this.game.resigned(match.view);
    return [...match.seats.keys()].filter((seat) => this.#lineOf(seat) && !resigned.includes(seat));
  }

  /** The seat whose person must move. */
  get mover(): number | null {
    const awaited = this.common.match && this.game.awaited(this.common.match.view);
    return this.seats.find((seat) => seat === awaited) ?? null;
  }

  /** The people who have yet to accuse the last play, or to let it stand. */
  get accusers(): number[] {
    return this.seats.filter((seat) => this.common.match?.hold?.waiting.includes(seat));
  }

  /** Whether the hand that is shown must go, because the device is due to someone else. */
  get mustCover(): boolean {
    const seat = this.hand?.seat;
    return seat !== undefined && (this.mover !== seat || this.accusers.some((it) => it !== seat));
  }

  controls(seat: number) {
    const [connection, { match, aids }] = [this.#lineOf(seat), this.common];
    return connection && match
      ? controlsFor({ connection, held: null }, match, aids.hints)
      : undefined;
  }

  async play(seat: number, action: unknown): Promise<void> {
    await this.controls(seat)?.play(action);
  }

  /** Lets the last play stand, for everyone but `except`. */
  async waveOn(except?: number): Promise<void> {
    const turn = this.common.match?.turn ?? 0;
    for (const seat of this.accusers)
      if (seat !== except) await this.#lineOf(seat)?.ask({ type: 'wave', turn });
  }

  /** The others can no longer see the table, so their time to accuse ends here. */
  async uncover(seat: number): Promise<void> {
    await this.waveOn(seat);
    const { match } = this.common;
    const person = match?.seats[seat];
    if (!match || person === undefined || this.hand || this.mover !== seat) return;
    this.hand = { seat, session: this.#sessionOf(person), before: match.view };
  }

  /** Everyone is then shown what the hand did, from the position in which it was taken up. */
  cover(): void {
    const { hand, common } = this;
    if (!hand) return;
    this.hand = null;
    hand.session.connection.close();
    const [first, ...rest] = common.match?.steps ?? [];
    if (common.match && first) common.match.steps = [{ before: hand.before, ...first }, ...rest];
  }

  /**
   * A spectator's snapshot lacks the play that may be accused, so after a reload or a long sleep
   * nobody could judge it. It is public, and is taken from the snapshot of someone who may accuse.
   */
  recallOpenPlay(): void {
    const { match } = this.common;
    const [accuser] = this.accusers;
    const person = accuser === undefined ? undefined : match?.seats[accuser];
    if (!this.shared || !match || person === undefined) return;
    const line: Connection = new Connection(this.#room.dial(person), this.table.id, '', {
      message: (message) => {
        if (message.type !== 'snapshot') return;
        line.close();
        const { open_play, turn } = message.match ?? {};
        if (turn !== match.turn || match.steps.length > 0) return;
        // It has been shown to a hand, so the others' time is over, which a restored room forgets.
        if (!open_play) return void this.waveOn(this.mover ?? undefined);
        const events: object[] = [open_play];
        match.steps = [{ turn, view: match.view, events, history: [], again: true }];
      },
      lost: ignore,
      ended: ignore,
    });
  }

  close(): void {
    // The room goes first, so that its record does not tell of everyone leaving.
    this.#room.close();
    for (const line of [this.common.connection, this.hand?.session.connection, ...this.#people])
      line?.close();
  }

  #sessionOf(person: number): Session {
    return new Session(this.table.id, '', this.#room.dial(person));
  }

  #lineOf(seat: number): Connection | undefined {
    const member = this.common.match?.seats[seat];
    if (member === HOST) return this.common.connection;
    return member === undefined ? undefined : this.#people[member - 1];
  }
}
