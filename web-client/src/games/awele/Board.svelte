<script lang="ts">
  import { measure } from '../../lib/measure';
  import Load from '../../ui/Load.svelte';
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
  let width = $state(0);
  let height = $state(0);

  const near = $derived(table.shared ? 0 : (table.seat ?? 0));
  const { lesson, shared } = $derived(table);
  const replay = $derived(!!table.events);
  /** A desktop's table, with large clocks and the moves beside the board. */
  const desk = $derived(!lesson && !replay && !shared && width >= 900 && height >= 500);
</script>

<div
  class="ground"
  {@attach arrowKeys}
  {@attach measure({
    'awele-short': (w, h) => h < 440 && w < 520,
    'awele-sideways': (w, h) => w >= 520 && w >= 1.25 * h,
    'awele-roomy': (w, h) => w >= 800 && h >= 620,
    'awele-wide': (w, h) => w >= h,
  })}
  bind:clientWidth={width}
  bind:clientHeight={height}
  data-board="awele"
  data-turn={scene.turn}
  data-ready={move.ready}
>
  <div
    class={[
      'layout',
      { lesson, replay, desk, shared, onlooker: !table.controls, offering: move.offering },
    ]}
  >
    {#if !lesson}<Plate {table} view={scene.view} seat={1 - near} area="far" large={desk} />{/if}
    <Wood {scene} {move} {near} />
    {#if !lesson}<Plate {table} view={scene.view} seat={near} area="near" large={desk} />{/if}
    {#if shared}
      <div class={['turn', { across: table.seat === 1 }]}><Talk {table} {scene} {move} /></div>
    {:else}
      <Talk {table} {scene} {move} />
    {/if}
    {#if desk}
      <div class="side">
        <Load from={() => import('./Scoresheet.svelte')}>
          {#snippet children({ default: Scoresheet })}<Scoresheet {table} />{/snippet}
        </Load>
      </div>
    {/if}
  </div>
</div>

<style>
  .ground {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: 100%;
    overflow: hidden;
    background: radial-gradient(ellipse at 50% 40%, var(--page) 30%, var(--sunken));
    color: var(--ink);
    user-select: none;
  }

  .layout {
    display: grid;
    grid-template-areas: 'far' 'wood' 'near' 'talk';
    grid-template-rows: auto minmax(0, 1fr) auto auto;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    width: min(100%, 44rem);
    height: min(100%, 106 * var(--cqw) + 250px, 50rem);
    padding: 8px;
  }

  .onlooker {
    --talk-h: 60px;
    --buttons: none;
  }

  .offering {
    height: min(100%, 106 * var(--cqw) + 320px, 54rem);
  }

  /* A replay shares a phone with its controls, and the cups come first. */
  :global(:where([data-fits~='awele-short'])) .replay {
    --talk-h: 40px;

    grid-template: 'near far' auto 'wood wood' minmax(0, 1fr) 'talk talk' auto / 1fr 1fr;
    gap: 4px;
    padding-block: 4px;
  }

  :global(:where([data-fits~='awele-sideways'])) .layout {
    --talk-h: 0px;

    grid-template:
      'wood far' auto 'wood talk' minmax(0, 1fr) 'wood near' auto / minmax(0, 1fr)
      clamp(var(--side-w, 11.5rem), 24 * var(--cqw), 18rem);
    gap: 6px calc(2 * var(--cqw));
    width: min(100%, 76rem);
    height: min(100%, 35rem);
    padding-inline: calc(1.5 * var(--cqw));
  }

  :global(:where([data-fits~='awele-sideways'])) .offering {
    --side-w: 15rem;
  }

  /* With height to spare, the board takes the whole width. */
  :global(:where([data-fits~='awele-roomy'])) .layout {
    --words: 1rem;
    --talk: row;
    --talk-h: 64px;
    --offer-w: 22rem;

    grid-template: 'far .' auto 'wood wood' minmax(0, 1fr) 'near talk' auto / 18rem minmax(0, 1fr);
    align-items: center;
    gap: 14px 16px;
    width: min(100%, 60rem);
    height: min(100%, 45rem);
    padding: 16px;
  }

  /* A lesson has no players to show. */
  :global(:where([data-fits~='awele-wide'])) .lesson {
    --talk: row;
    --talk-h: 44px;

    grid-template: 'wood' minmax(0, 1fr) 'talk' auto / minmax(0, 1fr);
    height: min(100%, 40rem);
  }

  .layout.desk {
    --words: 1rem;
    --talk: row;
    --talk-h: 72px;
    --offer-w: 22rem;

    grid-template:
      'wood far' auto 'wood side' minmax(0, 1fr) 'talk near' auto / minmax(0, 1fr)
      clamp(18rem, 26 * var(--cqw), 22rem);
    align-items: end;
    gap: 12px 24px;
    width: min(100%, 84rem);
    height: min(100%, 44rem);
    padding: 16px 24px;
  }

  /* Face to face. Each player has a place for the words and buttons, so the board stays still. */
  .ground .layout.shared {
    --talk: column;
    --talk-h: 0px;

    grid-template:
      'across' minmax(92px, auto) 'far' auto 'wood' minmax(0, 1fr) 'near' auto 'talk' minmax(
        92px,
        auto
      )
      / minmax(0, 1fr);
    align-items: center;
    gap: 6px;
    width: min(100%, 44rem);
    height: min(100%, 106 * var(--cqw) + 310px, 56rem);
  }

  .ground:global(:where([data-fits~='awele-sideways'])) .layout.shared {
    --talk: row;
    --plate-w: clamp(8.5rem, 20 * var(--cqw), 12rem);

    grid-template:
      'across across far' minmax(48px, auto) 'wood wood wood' minmax(0, 1fr)
      'near talk talk' minmax(48px, auto)
      / var(--plate-w) minmax(0, 1fr) var(--plate-w);
    width: min(100%, 60rem);
    height: min(100%, 45rem);
  }

  /* Sideways there is room for two lines, and both players have watched the last move. */
  :global(:where([data-fits~='awele-sideways'])) .shared :global(:not(.notable) > .news) {
    display: none;
  }

  .turn {
    display: flex;
    grid-area: talk;
    align-self: stretch;
  }

  .turn > :global(*) {
    flex: 1;
  }

  .across {
    grid-area: across;
  }

  .across,
  .shared > :global([data-seat='1']),
  .shared :global(.far :is(.count, .letter)) {
    transform: rotate(180deg);
  }

  .shared :global(.far small:not(.lost)) {
    transform: translateX(-50%) rotate(180deg);
  }

  .shared :global(.far small.lost) {
    transform: translate(-50%, -50%) rotate(180deg);
  }

  .side {
    grid-area: side;
    height: 100%;
    min-height: 0;
  }
</style>
