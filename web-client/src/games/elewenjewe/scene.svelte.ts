import { announce } from '../../lib/notices.svelte';
import { sound } from '../../lib/sound';
import { tab } from '../../lib/storage';
import type { Step } from '../contract';
import { opening, Pacer } from '../shared/pacer.svelte';
import { type Naming, naming } from '../shared/who';
import { type Advance, cardsTaken, follow } from './advance';
import { morph } from './morph';
import { narrate } from './narrate';
import { isUnscored } from './score';
import { t } from './strings';
import type { Card, Event, RoundSummary, Table, Told, Types, Verdict, View } from './types';

export const SUMMARY_MS = 8000;
/** In a slow match the scores stay for as long as anyone would read them. */
const SLOW_SUMMARY_MS = 600_000;
/** A player need not read their own play. */
const OWN_PLAY_MS = 400;
/** The room holds the next play this much longer once a play is confirmed as shown. */
const AFTER_SHOWN_MS = 2000;
const TICK_MS = 100;

/** How long an event has the stage before another may take it. The others need no stage. */
const READING_MS: Partial<Record<Event['is'], number>> = {
  deal: 500,
  remainder: 1200,
  trail: 450,
  forfeit: 700,
  scoop: 1300,
  build: 1300,
  ipalemo: 1500,
  accusation: 900,
  offence: 700,
  penalty: 3000,
  sweep: 1500,
  scored: 0,
};

/** How long a play of this many cards stays face up if nothing follows it. */
const judging_ms = (cards: number) => Math.min(10_000, 3300 + 300 * cards);

const inView = () => !document.hidden && !document.querySelector('dialog[open]');

/** What is on screen, which follows the referee's steps at a pace that people can follow. */
export class Scene {
  view: View;
  turn: number;
  /** What the stage says. */
  told = $state.raw<Told[]>([]);
  /** What can happen at any moment, and so is told beside a play or a verdict, not in its place. */
  aside = $state.raw<Told[]>([]);
  /** The scoop that lies face up. */
  spread = $state.raw<Event | null>(null);
  summary = $state.raw<RoundSummary | null>(null);
  /** One's own scooped cards, during Isiwo. */
  seen = $state.raw<Card[] | null>(null);
  waved = $state(-1);
  root: HTMLElement | undefined;
  readonly pacer: Pacer<Types>;

  readonly #table: Table;
  readonly #advance: Advance;
  #readBy_ms = 0;
  #summaryBy_ms = 0;
  #judging: ReturnType<typeof setInterval> | undefined;

  constructor(table: Table) {
    this.#table = table;
    this.#advance = follow(table.rules);
    const start = opening(table);
    this.view = $state.raw(start.view);
    this.turn = $state(start.turn);
    this.pacer = new Pacer(
      table,
      (step) => this.#show(step),
      () => this.#rest(),
    );
    $effect(() => () => clearInterval(this.#judging));
  }

  get who(): Naming {
    const { players, seat, events } = this.#table;
    return naming(players, events ? null : seat);
  }

  /** The verdicts that have been given on screen. */
  get verdicts(): readonly Verdict[] {
    const { history, steps } = this.#table;
    return history.slice(0, history.length - steps.flatMap((step) => step.history).length);
  }

  /** The view with the size of each pile, or null while the rules keep that from the table. */
  get counted(): View | null {
    const { rules, review } = this.#table;
    const { view } = this;
    if (!rules.count_at_end || !isUnscored(view) || view.deal === 0) return view;
    return review ? { ...view, scooped: review.scooped.map((pile) => pile.length) } : null;
  }

  get mayAccuse(): boolean {
    const { seat, controls, turn } = this.#table;
    const open = this.view.accusable != null && this.view.accusable !== seat;
    return open && seat !== null && !!controls && this.turn === turn && this.waved !== turn;
  }

  wave(): void {
    this.waved = this.turn;
    this.#table.controls?.wave(this.turn);
    tab.set('shown', this.#playId(this.turn));
    this.#faceDown();
  }

  closeSummary(): void {
    this.summary = null;
    this.pacer.wake();
  }

  #rest(): void {
    const { view, turn, events } = this.#table;
    this.view = view;
    this.turn = turn;
    if (!events) return;
    this.aside = [];
    // A replay stands still, and its round is scored, so its scoop may stay face up.
    this.told = events.filter((event) => event.is !== 'hand');
    this.spread = events.some((event) => event.is === 'offence' && event.returned)
      ? null
      : (events.find((event) => cardsTaken(event).length > 0) ?? null);
  }

  #playId(turn: number): string {
    return `${this.view.commitment ?? ''} ${turn}`;
  }

  async #show(step: Step<Types>): Promise<void> {
    if (step.again && !this.#table.lesson && tab.get('shown') === this.#playId(step.turn)) {
      this.#table.controls?.shown(step.turn);
      return;
    }
    for (const [index, event] of step.events.entries()) {
      await this.#awaitStage(event, index === 0);
      if (this.pacer.stopped) return;
      this.#present(this.#inContext(event, step, index), this.#after(step, index), step, index);
    }
    this.view = step.view;
    this.turn = step.turn;
    if (this.mayAccuse && step.events.some((event) => 'card' in event)) announce(t.youMayAccuse);
  }

  #inContext(event: Told, { events, history }: Step<Types>, index: number): Told {
    if (event.is === 'scoop') {
      const pile = this.view.piles.find(({ name }) => event.piles?.includes(name));
      return { ...event, builder: pile?.broken ? undefined : pile?.builder };
    }
    if (event.is !== 'offence') return event;
    const earlier = events.slice(0, index).filter(({ is }) => is === 'offence');
    return { ...event, verdict: history[earlier.length] };
  }

  #after({ events, view, again }: Step<Types>, index: number): View {
    const [event, next] = events.slice(index);
    if (again || !event) return view;
    const after = this.#advance(this.view, event, view);
    // The hand arrives with its deal.
    if (next?.is === 'hand') return this.#advance(after, next);
    return next ? after : view;
  }

  async #awaitStage(event: Event, first: boolean): Promise<void> {
    if (event.is === 'cut' && this.summary) {
      await this.pacer.wait(this.#summaryBy_ms - performance.now());
      this.summary = null;
    }
    const own = first && 'seat' in event && event.seat === this.#table.seat;
    if (event.is in READING_MS && !own) await this.pacer.pause(this.#readBy_ms - performance.now());
  }

  #present(event: Told, view: View, step: Step<Types>, index: number): void {
    const { seat, clocks, slow } = this.#table;
    if (this.#isRoomNews(event)) {
      this.view = view;
      return;
    }
    announce(narrate(event, this.who));
    if (event.is === 'seen') this.seen = event.cards;
    const reading_ms = READING_MS[event.is];
    const verdict = event.is === 'penalty' ? step.events[index - 1] : event;
    const aside = verdict?.is === 'offence' && verdict.offence === 'touching';
    if (reading_ms === undefined || aside) {
      if (event.is === 'penalty') this.aside = [...this.aside, event];
      else if (aside || ['look', 'resignation'].includes(event.is)) this.aside = [event];
      this.view = view;
      return;
    }

    const actor = 'seat' in event ? event.seat : view.dealer;
    const taken = cardsTaken(event);
    const returns = event.is === 'offence' && !!event.returned;

    if (this.spread && !returns && event.is !== 'accusation') this.#faceDown();
    clearInterval(this.#judging);
    morph(this.root, this.pacer.pace, { from: actor }, () => {
      this.view = view;
      if (event.is !== 'accusation') this.spread = taken.length > 0 ? event : null;
      // A deal follows by itself, and should not wipe out what a player did just before it.
      if (event.is !== 'deal' || index === 0 || event.deal === 1) this.#tell(event);
      if (event.is === 'scored' && step.view.phase !== 'over') this.summary = event.summary;
    });

    const now_ms = performance.now();
    const ownPlay = actor === seat && 'card' in event;
    this.#readBy_ms = now_ms + (ownPlay ? OWN_PLAY_MS : reading_ms + 150 * taken.length);
    const summary_ms = slow ? SLOW_SUMMARY_MS : clocks ? SUMMARY_MS / 2 : SUMMARY_MS;
    if (event.is === 'scored') this.#summaryBy_ms = now_ms + summary_ms;
    if (taken.length > 0 || event.is === 'build') this.#judge(taken.length, step);
    if (this.pacer.pace === 0 || event.is === 'penalty' || event.is === 'scored') return;
    sound(event.is === 'offence' ? 'offence' : taken.length > 0 ? 'capture' : 'card');
  }

  /** The room says that another player is out, and leaves it up for longer than a stage can. */
  #isRoomNews(event: Told): boolean {
    const { seat, events } = this.#table;
    return event.is === 'resignation' && event.seat !== seat && !events;
  }

  /** An accusation, its verdict and its penalty are read together. */
  #tell(event: Told): void {
    if (event.is === 'scored') return;
    const answers = event.is === 'offence' && this.told.at(-1)?.is === 'accusation';
    this.told = answers || event.is === 'penalty' ? [...this.told, event] : [event];
    this.aside = [];
  }

  /** Only time in which the play could really be seen counts. */
  #judge(cards: number, { turn, view }: Step<Types>): void {
    const { controls, seat, events, lesson, shared, slow } = this.#table;
    if (events || ((lesson ?? shared) && view.accusable != null)) return;
    let awaited = view.accusable != null && view.accusable !== seat && seat !== null;
    // Someone who has only just arrived must first take in the whole table.
    let left_ms = judging_ms(cards) * (slow && awaited ? 3 : 1);
    this.#judging = setInterval(() => {
      if (inView()) left_ms -= TICK_MS;
      if (awaited && left_ms <= AFTER_SHOWN_MS) {
        awaited = false;
        tab.set('shown', this.#playId(turn));
        controls?.shown(turn);
      }
      if (left_ms <= 0) this.#faceDown();
    }, TICK_MS);
  }

  #spreadOwner(): number | null | undefined {
    return this.spread && 'seat' in this.spread ? this.spread.seat : null;
  }

  #faceDown(): void {
    clearInterval(this.#judging);
    morph(this.root, this.pacer.pace, { to: this.#spreadOwner() }, () => (this.spread = null));
  }
}
