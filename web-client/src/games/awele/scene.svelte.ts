import { announce } from '../../lib/notices.svelte';
import { sound } from '../../lib/sound';
import type { Step } from '../contract';
import { preferences } from '../../lib/preferences.svelte';
import { opening, Pacer } from '../shared/pacer.svelte';
import { type Naming, naming } from '../shared/who';
import { narrate } from './narrate';
import { CUPS, path } from './sowing';
import type { Event, Table, Types, View } from './types';

const SEED_MS = 210;
const LONGEST_SOWING_MS = 2200;
const CAPTURE_MS = 330;
const LAST_LOOK_MS = 1200;

type Of<Kind> = Extract<Event, { is: Kind }>;

/** The seeds in the air, on their way to a cup (`A`) or a seat's store (`0`). */
export interface Handful {
  over: string;
  seeds: number;
  travel_ms: number;
}

/** What is on screen, which follows each sowing seed by seed. */
export class Scene {
  view: View;
  turn: number;
  /** The latest step's events, as far as they have been shown. */
  told = $state.raw<Event[]>([]);
  handful = $state.raw<Handful | null>(null);
  /** From the first seed that is lifted until the move has been shown. */
  sowing = $state(false);
  readonly pacer: Pacer<Types>;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    const start = opening(table);
    this.view = $state.raw(start.view);
    this.turn = $state(start.turn);
    const rest = () => {
      this.view = table.view;
      this.turn = table.turn;
      if (table.events) this.told = table.events;
    };
    this.pacer = new Pacer(table, (step) => this.#show(step), rest);
  }

  /** Who is called "you". In a replay the seat only turns the board. */
  get reader(): number | null {
    return this.#table.events || this.#table.shared ? null : this.#table.seat;
  }

  get who(): Naming {
    return naming(this.#table.players, this.reader);
  }

  get #moving(): boolean {
    return this.pacer.pace > 0 && !preferences.reducedMotion;
  }

  async #show({ events, view, turn }: Step<Types>): Promise<void> {
    for (const [index, event] of events.entries()) {
      this.told = events.slice(0, index + 1);
      announce(narrate(event, this.#table.players, this.reader, view));
      if (event.is === 'sown') await this.#sow(event);
      if (event.is === 'captured') await this.#capture(event);
      this.handful = null;
    }
    this.sowing = false;
    this.view = view;
    this.turn = turn;
    if (view.ending && events.some((event) => event.is === 'sown'))
      await this.pacer.pause(LAST_LOOK_MS);
  }

  #add(cup: number, seeds: number): void {
    const cups = this.view.cups.map((held, at) => (at === cup ? held + seeds : held));
    this.view = { ...this.view, cups: cups as View['cups'] };
  }

  async #carry(over: string, seeds: number, ms: number): Promise<void> {
    if (!this.#moving) return;
    this.sowing = true;
    this.handful = { over, seeds, travel_ms: ms * this.pacer.pace };
    await this.pacer.pause(ms);
  }

  async #sow({ cup, seeds }: Of<'sown'>): Promise<void> {
    const from = CUPS.indexOf(cup);
    const each_ms = Math.min(SEED_MS, LONGEST_SOWING_MS / seeds);
    this.view = { ...this.view, last_move: cup, offer: null };
    this.#add(from, -seeds);
    sound('seed');
    await this.#carry(cup, seeds, SEED_MS);
    for (const [dropped, into] of path(from, seeds).entries()) {
      await this.#carry(CUPS[into] ?? cup, seeds - dropped, each_ms);
      this.#add(into, 1);
      if (this.#moving) sound('seed');
    }
  }

  async #capture({ seat, cups, seeds }: Of<'captured'>): Promise<void> {
    if (this.#moving) await this.pacer.pause(CAPTURE_MS);
    let held = 0;
    for (const [index, cup] of cups.entries()) {
      await this.#carry(cup, held, held > 0 ? SEED_MS : 0);
      held += seeds[index] ?? 0;
      this.#add(CUPS.indexOf(cup), -(seeds[index] ?? 0));
      await this.#carry(cup, held, SEED_MS);
    }
    await this.#carry(String(seat), held, CAPTURE_MS);
    sound('capture');
  }
}
