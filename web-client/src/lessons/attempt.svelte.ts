import type { Answer, Controls, GameTypes, Step } from '../games/contract';
import type { GameKind } from '../generated/protocol';
import { api } from '../lib/api';
import { toast } from '../lib/notices.svelte';
import { isKept } from '../offline/kept';
import { explain } from '../strings/problems';

type Progress = 'playing' | 'passed' | 'missed';

/** Where a step or a puzzle stands, by the referee's judgement. */
export interface Judgement {
  rules: unknown;
  seat: number;
  view: unknown;
  events: Step<GameTypes>['events'];
  refusal: unknown;
  progress: Progress;
  solution: unknown[];
}

/** A device that has the engine spends no data on a lesson. */
const judge = (game: GameKind, step: string, actions: unknown[]) =>
  isKept()
    ? import('../engine/requests/lesson').then(({ judgeLesson }) =>
        judgeLesson<Judgement>(game, step, actions),
      )
    : api<Judgement>(`/lessons/${game}/${step}`, { body: { actions } });

/** What is being tried. The referee keeps nothing, so each call gives all the actions so far. */
export interface Task<J> {
  judge: (actions: unknown[]) => Promise<J>;
  /** Whether "Fine by me" is judged, as the action `null`. Otherwise it misses. */
  mayWave?: boolean;
  /** The player has missed, or asked for a hint. */
  onhelp?: () => void;
  onpass?: () => void;
}

export const tryStep = (game: GameKind, step: string): Promise<Attempt> =>
  Attempt.start({ judge: (actions) => judge(game, step, actions) });

/** One try at a step of a lesson, or at a puzzle. */
export class Attempt<J extends Judgement = Judgement> {
  now: J;
  steps: Step<GameTypes>[];
  #actions = $state.raw<unknown[]>([]);
  #waved = $state(false);

  private constructor(
    readonly task: Task<J>,
    readonly first: J,
  ) {
    const { events, view } = first;
    this.now = $state.raw(first);
    this.steps = $state.raw(
      events.length > 0 ? [{ turn: 0, events, view, history: [], again: true }] : [],
    );
  }

  static async start<J extends Judgement>(task: Task<J>): Promise<Attempt<J>> {
    return new Attempt(task, await task.judge([]));
  }

  get turn(): number {
    return this.#actions.length;
  }

  /** The judgement waits until the board has shown the play. */
  get progress(): Progress {
    if (this.#waved) return 'missed';
    return this.steps.length > 0 ? 'playing' : this.now.progress;
  }

  get controls(): Controls<GameTypes> | undefined {
    if (this.#waved || this.now.progress !== 'playing') return undefined;
    return {
      play: (action) => this.#play(action),
      shown: () => undefined,
      wave: () => {
        if (this.task.mayWave) void this.#play(null);
        else this.#waved = true;
      },
      hint: () => {
        this.task.onhelp?.();
        return Promise.resolve({ ok: true, hint: this.now.solution[this.turn] });
      },
    };
  }

  async #play(action: unknown): Promise<Answer<GameTypes>> {
    const actions = [...this.#actions, action];
    try {
      const next = await this.task.judge(actions);
      const { refusal, events, view } = next;
      if (refusal) return { ok: false, problem: { code: 'refused', message: '' }, refusal };
      this.#actions = actions;
      if (events.length > 0)
        this.steps = [...this.steps, { turn: actions.length, events, view, history: [] }];
      this.now = next;
      if (next.progress === 'missed') this.task.onhelp?.();
      if (next.progress === 'passed') this.task.onpass?.();
      return { ok: true };
    } catch (failure) {
      const message = explain(failure);
      toast(message);
      return { ok: false, problem: { code: 'unavailable', message } };
    }
  }
}
