import { untrack } from 'svelte';
import { Engine, Stopped } from '../engine/engine';
import { analyse, type Analysis, type Place } from '../engine/requests/analysis';
import { device } from '../lib/storage';

/** The worker thinks in spells, between which it can turn to a new position and keep its tables. */
const FIRST_SPELL_MS = 60;
const LONGEST_SPELL_MS = 500;
/** After this long on one position it rests, to spare a phone's battery. */
const PATIENCE_MS = 20_000;

/** Values the cups of the position on the board. To be made while a component starts. */
export class Thinker {
  #on = $state(device.get('analysis-values') !== 'off');
  #found = $state.raw<{ moves: string; analysis: Analysis }>();
  thinking = $state(false);
  failure = $state.raw<unknown>();
  readonly #engine = new Engine();
  readonly #place: () => Place;
  #spent_ms = 0;

  constructor(place: () => Place) {
    this.#place = place;
    const moves = $derived(this.#on ? place().moves : null);
    $effect(() => {
      if (moves !== null) untrack(() => this.thinkOn());
    });
    $effect(() => () => this.#engine.stop());
  }

  get on(): boolean {
    return this.#on;
  }

  set on(on: boolean) {
    this.#on = on;
    device.set('analysis-values', on ? 'on' : 'off');
  }

  /** Never that of an earlier position. */
  get analysis(): Analysis | undefined {
    const found = this.#found;
    return this.#on && found?.moves === this.#place().moves ? found.analysis : undefined;
  }

  thinkOn(): void {
    this.#spent_ms = 0;
    this.failure = undefined;
    if (!this.thinking) void this.#think();
  }

  async #think(): Promise<void> {
    this.thinking = true;
    try {
      while (this.#on && this.#spent_ms < PATIENCE_MS && !this.analysis?.is_finished) {
        const place = this.#place();
        const spell_ms = Math.min(FIRST_SPELL_MS + this.#spent_ms, LONGEST_SPELL_MS);
        this.#spent_ms += spell_ms;
        const analysis = await analyse(this.#engine, place, spell_ms);
        this.#found = { moves: place.moves, analysis };
      }
    } catch (failure) {
      if (!(failure instanceof Stopped)) this.failure = failure;
    }
    this.thinking = false;
  }
}
