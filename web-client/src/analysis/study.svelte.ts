import { type Place, type Sight, sightOf, type Tree, type Work } from '../engine/requests/analysis';
import type { Step } from '../games/contract';
import type { Types } from '../games/awele/types';
import { announce, toast } from '../lib/notices.svelte';
import { explain } from '../strings/problems';
import { hasWork, keepWork, list, workOf } from './shelf';
import { t } from './strings';
import { type At, type Edit, lettersTo, MOST_MOVES, placeOf, withMove } from './tree';

/** A game with its variations, and the place in it that is on the board. Every change is kept. */
export class Study {
  tree: Tree;
  at: At;
  /** What the board shows, which follows `at` as soon as the engine has answered. */
  shown: { moves: string; sight: Sight };
  steps = $state.raw<Step<Types>[]>([]);
  /** Rises with every position that is shown. */
  turn = $state(0);
  /** Rises when the board must drop an animation and start afresh. */
  take = $state(0);
  /** False while the device has no room for the work. */
  isSaved: boolean;
  readonly moves: string;
  readonly #opened: Work;

  constructor(
    readonly id: string,
    work: Work,
    at: At,
    sight: Sight,
  ) {
    this.#opened = work;
    this.tree = $state.raw(work.tree);
    this.at = $state(at);
    this.moves = $derived(lettersTo(this.tree, this.at));
    this.shown = $state.raw({ moves: lettersTo(work.tree, at), sight });
    this.isSaved = $state(keepWork(id, work));
    list(id, at, false);
  }

  get work(): Work {
    return { ...this.#opened, tree: this.tree };
  }

  get rules(): Work['rules'] {
    return this.#opened.rules;
  }

  get place(): Place {
    return { rules: this.rules, moves: this.moves };
  }

  get isBehind(): boolean {
    return this.shown.moves !== this.moves;
  }

  /** South and North. */
  get names(): string[] {
    return t.sides.map((side, seat) => [this.#opened.players[seat], side].find(Boolean) ?? side);
  }

  /** Anyone can open this: it holds the way to the position, and none of the variations. */
  get link(): string {
    const { start, stop_at_25 } = this.rules;
    const parts = [start && `fen=${start}`, stop_at_25 === false && 'stop=no'];
    return `/analysis?${[...parts, `moves=${this.moves}`].filter(Boolean).join('&')}`;
  }

  go(at: At): void {
    this.edit(({ tree }) => ({ tree, at }));
  }

  edit(change: (edit: Edit) => Edit): void {
    this.#keep(change({ tree: this.tree, at: this.at }));
    void this.#follow();
  }

  /** Takes over what another tab has done to the same board, so that neither undoes the other. */
  reread(): void {
    const tree = workOf(this.id)?.tree;
    if (!tree) return;
    this.at = placeOf(tree, this.moves);
    this.tree = tree;
    void this.#follow();
  }

  /** Sows a cup of the position on the board. */
  async play(cup: string): Promise<void> {
    const from = this.shown.moves;
    const sight = await this.#ask(from + cup);
    if (!sight?.last || this.moves !== from || this.isBehind) return;
    const { last, events, view } = sight;
    if (!this.#keep(withMove({ tree: this.tree, at: this.at }, last))) return;
    this.shown = { moves: from + cup, sight };
    this.turn += 1;
    this.steps = [...this.steps, { turn: this.turn, events, view, history: [] }];
  }

  /** False if the tree has no room for it. */
  #keep({ tree, at }: Edit): boolean {
    if (tree.branches.length > MOST_MOVES) {
      toast(t.tooManyMoves(MOST_MOVES));
      return false;
    }
    const changed = tree !== this.tree;
    this.tree = tree;
    this.at = at;
    // Another tab may have pushed this board off the list.
    if (changed || !this.isSaved || !hasWork(this.id)) this.isSaved = keepWork(this.id, this.work);
    list(this.id, at, changed);
    return true;
  }

  async #follow(): Promise<void> {
    const { moves } = this;
    const sight = this.isBehind ? await this.#ask(moves) : undefined;
    if (!sight || moves !== this.moves) return;
    if (this.steps.length > 0) this.take += 1;
    this.steps = [];
    this.shown = { moves, sight };
    this.turn += 1;
    announce(sight.last ? t.afterMove(sight.last) : t.start);
  }

  async #ask(moves: string): Promise<Sight | undefined> {
    try {
      return await sightOf({ rules: this.rules, moves });
    } catch (failure) {
      toast(explain(failure));
      return undefined;
    }
  }
}
