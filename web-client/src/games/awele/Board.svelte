<script lang="ts">
  import { arrowKeys } from '../shared/arrows';
  import { Move } from './move.svelte';
  import Plate from './Plate.svelte';
  import { Scene } from './scene.svelte';
  import Talk from './Talk.svelte';
  import type { Table } from './types';
  import Wood from './Wood.svelte';

  const table: Table = $props();
  const { scene, move } = (() => {
    const scene = new Scene(table);
    return { scene, move: new Move(table, scene) };
  })();
  const near = $derived(table.seat ?? 0);
</script>

<div
  class="ground"
  {@attach arrowKeys}
  data-board="awele"
  data-turn={scene.turn}
  data-ready={move.ready}
>
  <div class={['layout', { lesson: table.lesson, onlooker: !table.controls }]}>
    {#if !table.lesson}<Plate {table} view={scene.view} seat={1 - near} area="far" />{/if}
    <Wood {table} {scene} {move} {near} />
    {#if !table.lesson}<Plate {table} view={scene.view} seat={near} area="near" />{/if}
    <Talk {table} {scene} {move} />
  </div>
</div>

<style>
  .ground {
    display: grid;
    place-items: center;
    height: 100%;
    overflow: hidden;
    container-type: size;
    background: radial-gradient(ellipse at 50% 40%, var(--page) 30%, var(--sunken));
    color: var(--ink);
    user-select: none;
  }

  .layout {
    display: grid;
    grid-template-areas: 'far' 'wood' 'near' 'talk';
    grid-template-rows: auto minmax(0, 1fr) auto minmax(var(--talk-h, 112px), auto);
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    width: min(100cqw, 44rem);
    height: min(100cqh, 106cqw + 250px, 50rem);
    padding: 8px;
  }

  .onlooker {
    --talk-h: 60px;
    --buttons: none;
  }

  @container (min-width: 520px) and (min-aspect-ratio: 5/4) {
    .layout {
      grid-template:
        'wood far' auto 'wood talk' minmax(0, 1fr) 'wood near' auto / minmax(0, 1fr)
        clamp(11.5rem, 24cqw, 18rem);
      gap: 6px 2cqw;
      width: min(100cqw, 76rem);
      height: min(100cqh, 35rem);
      padding-inline: 1.5cqw;
    }
  }

  /* With height to spare, the board takes the whole width. */
  @container (min-width: 800px) and (min-height: 620px) {
    .layout {
      --words: 1rem;
      --talk: row;

      grid-template: 'far .' auto 'wood wood' minmax(0, 1fr) 'near talk' 64px / 18rem minmax(
          0,
          1fr
        );
      align-items: center;
      gap: 14px 16px;
      width: min(100cqw, 60rem);
      height: min(100cqh, 45rem);
      padding: 16px;
    }
  }

  /* A lesson has no players to show. */
  @container (min-aspect-ratio: 1) {
    .lesson {
      --talk: row;

      grid-template: 'wood' minmax(0, 1fr) 'talk' minmax(44px, auto) / minmax(0, 1fr);
      height: min(100cqh, 40rem);
    }
  }
</style>
