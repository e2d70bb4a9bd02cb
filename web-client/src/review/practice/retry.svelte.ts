import { type Engine, Stopped } from '../../engine/engine';
import { type Exercise, judgeTry, type Sight, type Verdict } from '../../engine/requests/practice';
import type { Answer, Controls, GameTypes, Step } from '../../games/contract';
import type { AdviceOfAnyAction as Advice, MatchRecord } from '../../generated/protocol';
import { toast } from '../../lib/notices.svelte';
import { explain } from '../../strings/problems';

const BETWEEN_MOVES_MS = 1200;

export interface Task {
  engine: Engine;
  record: MatchRecord;
  advice: Advice;
  exercise: Exercise;
}

/** Tries at one mistake, and then the better line. To be made while a component starts. */
export class Retry {
  sight: Sight;
  steps = $state.raw<Step<GameTypes>[]>([]);
  turn = $state(0);
  /** Rises when the board is set back. */
  take = $state(0);
  /** How many moves of the better line have been made, or null while the player is trying. */
  played = $state<number | null>(null);
  #verdict = $state.raw<Verdict | null>(null);
  readonly #task: Task;

  constructor(task: Task) {
    this.#task = task;
    this.sight = $state.raw(task.exercise.start);
    $effect(() => {
      const { played } = this;
      const next = task.exercise.line[played ?? -1];
      if (played === null || !next || this.steps.length > 0) return;
      const timer = setTimeout(() => {
        this.played = played + 1;
        this.#show(next);
      }, BETWEEN_MOVES_MS);
      return () => clearTimeout(timer);
    });
  }

  /** It waits until the board has shown the move. */
  get verdict(): Verdict | null {
    return this.steps.length > 0 ? null : this.#verdict;
  }

  get controls(): Controls<GameTypes> | undefined {
    if (this.#verdict || this.played !== null) return undefined;
    return { play: (action) => this.#try(action), shown: () => undefined, wave: () => undefined };
  }

  again(): void {
    this.sight = this.#task.exercise.start;
    this.steps = [];
    this.#verdict = this.played = null;
    this.take += 1;
  }

  showLine(): void {
    this.again();
    this.played = 0;
  }

  #show(sight: Sight): void {
    this.sight = sight;
    this.turn += 1;
    const { events, view } = sight;
    this.steps = [...this.steps, { turn: this.turn, events, view, history: [] }];
  }

  async #try(action: unknown): Promise<Answer<GameTypes>> {
    const { engine, record, advice } = this.#task;
    const { take } = this;
    try {
      const tried = await judgeTry(engine, record, advice, action);
      if (tried.is === 'refused')
        return { ok: false, problem: { code: 'refused', message: '' }, refusal: tried.refusal };
      if (take !== this.take) return { ok: true };
      if (tried.is !== 'aside') this.#verdict = tried;
      this.#show(tried.step);
      return { ok: true };
    } catch (failure) {
      if (!(failure instanceof Stopped)) toast(explain(failure));
      return { ok: false, problem: { code: 'unavailable', message: '' } };
    }
  }
}
