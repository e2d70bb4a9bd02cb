<!-- The wooden board, played from both sides, with each cup's value in it. -->
<script lang="ts">
  import type { Analysis } from '../engine/requests/analysis';
  import { Move } from '../games/awele/move.svelte';
  import Plate from '../games/awele/Plate.svelte';
  import { Scene } from '../games/awele/scene.svelte';
  import Talk from '../games/awele/Talk.svelte';
  import type { Table } from '../games/awele/types';
  import Wood from '../games/awele/Wood.svelte';
  import { arrowKeys } from '../games/shared/arrows';
  import type { Study } from './study.svelte';
  import { cupOf } from './tree';
  import { valueText } from './words';

  interface Props {
    study: Study;
    analysis: Analysis | undefined;
    /** The seat whose row is at the bottom. */
    near: number;
  }

  const { study, analysis, near }: Props = $props();

  /** Whoever is to move has the seat, and `events` keeps either from being called "you". */
  const table: Table = {
    aids: true,
    lesson: true,
    history: [],
    get rules() {
      return study.rules;
    },
    get view() {
      return study.shown.sight.view;
    },
    get events() {
      return study.shown.sight.events;
    },
    get seat() {
      return this.view.to_move ?? null;
    },
    get turn() {
      return study.turn;
    },
    get players() {
      return study.names.map((name) => ({ name }));
    },
    get steps() {
      return study.steps;
    },
    get frozen() {
      return study.isBehind;
    },
    onstepdone: () => (study.steps = study.steps.slice(1)),
    controls: {
      async play(action) {
        if (action.do === 'sow') await study.play(action.cup);
        return { ok: true };
      },
      shown: () => undefined,
      wave: () => undefined,
    },
  };
  const scene = new Scene(table);
  const move = new Move(table, scene);

  const valued = $derived(study.isBehind || study.steps.length > 0 ? [] : (analysis?.cups ?? []));

  // A board that is mounted again has nothing left to show.
  $effect(() => () => (study.steps = []));
</script>

<div
  class="board"
  {@attach arrowKeys}
  data-board="awele"
  data-turn={scene.turn}
  data-ready={move.ready}
>
  <Plate {table} view={scene.view} seat={near} area="near" large={false} />
  <Plate {table} view={scene.view} seat={1 - near} area="far" large={false} />
  <Wood {scene} {move} {near}>
    {#snippet note(letter)}
      {const cup = $derived(valued.find(({ line }) => cupOf(line[0]) === letter))}
      {#if cup}
        <span
          class={['value', { best: cup === valued[0], sure: cup.certainty !== 'estimate' }]}
          data-value={valueText(cup)}
        ></span>
      {/if}
    {/snippet}
  </Wood>
  <Talk {table} {scene} {move} />
</div>

<style>
  .board {
    --talk-h: 44px;
    --buttons: none;

    display: grid;
    grid-template: 'near far' auto 'wood wood' minmax(0, 1fr) 'talk talk' auto / 1fr 1fr;
    gap: 6px;
    padding: 8px 8px 4px;
    background: radial-gradient(ellipse at 50% 40%, var(--page) 30%, var(--sunken));
    isolation: isolate;
    user-select: none;
  }

  .value {
    position: absolute;
    bottom: -0.35em;
    left: 50%;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--on-wood);
    color: var(--wood-deep);
    font-size: max(0.75rem, var(--seed) * 0.7);
    font-weight: 700;
    line-height: 1.35;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  .value::before {
    content: attr(data-value);
  }

  .sure {
    border-radius: 2px;
  }

  .best {
    background: #1d6a47;
    color: #fff;
    box-shadow: 0 0 0 1.5px #fff;
  }
</style>
