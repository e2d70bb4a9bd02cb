<script lang="ts">
  import Sheet from '../../ui/Sheet.svelte';
  import { arrowKeys } from '../shared/arrows';
  import Actions from './Actions.svelte';
  import { attendShuffle } from './cut.svelte';
  import Hand from './Hand.svelte';
  import { Move } from './move.svelte';
  import OwnPile from './OwnPile.svelte';
  import Palette from './Palette.svelte';
  import RoundOver from './RoundOver.svelte';
  import { Scene } from './scene.svelte';
  import Seat from './Seat.svelte';
  import Stage from './Stage.svelte';
  import { t } from './strings';
  import Summary from './Summary.svelte';
  import type { Table } from './types';

  const table: Table = $props();
  const { scene, move } = (() => {
    const scene = new Scene(table);
    attendShuffle(table, scene);
    return { scene, move: new Move(table, scene) };
  })();
  let scoresOpen = $state(false);

  const nearest = $derived(table.seat ?? 0);
  /** From left to right. Play that runs anticlockwise passes to the right. */
  const others = $derived.by(() => {
    const seats = table.players.length;
    const inTurn = Array.from({ length: seats - 1 }, (_, step) => (nearest + 1 + step) % seats);
    return table.rules.direction === 'clockwise' ? inTurn : inTurn.reverse();
  });

  /** A keyboard or screen reader whose button has gone with the play carries on from the hand. */
  let byKeyboard = false;
  $effect(() => {
    const settled = scene.view.hand.length > 0 && !move.sending && !scene.summary;
    if (!settled || !byKeyboard || (scene.mayAccuse && !move.awaited)) return;
    if (document.activeElement !== document.body) return;
    scene.root?.querySelector<HTMLElement>('.hand button')?.focus();
  });

  function onkeydown(event: KeyboardEvent) {
    byKeyboard = true;
    if (event.key === 'Escape' && !document.querySelector('dialog[open]')) move.clear();
  }
</script>

<svelte:window {onkeydown} onclickcapture={(event) => (byKeyboard = event.detail === 0)} />

<div
  class="cloth"
  bind:this={scene.root}
  {@attach arrowKeys}
  data-board="elewenjewe"
  data-turn={scene.turn}
  data-ready={move.ready}
>
  <div class={['table', { lesson: table.lesson }]}>
    <div class="others" role="group" aria-label={t.players}>
      {#each table.lesson ? [] : others as seat (seat)}
        <Seat {table} view={scene.view} {seat} onclick={() => (scoresOpen = true)} />
      {/each}
    </div>
    {#if !scene.summary}<Stage {table} {scene} {move} />{/if}
    <div class="own">
      <Seat {table} view={scene.view} seat={nearest} own onclick={() => (scoresOpen = true)} />
      <Hand {table} {scene} {move} />
      <OwnPile {table} {scene} {move} />
    </div>
    {#if scene.summary}
      <RoundOver {table} {scene} summary={scene.summary} />
    {:else}
      <Palette {table} {scene} {move} />
    {/if}
    {#if !table.events}<Actions {table} {scene} {move} />{/if}
  </div>
</div>

{#if scoresOpen}
  <Sheet title={t.scores} onclose={() => (scoresOpen = false)}>
    <Summary view={scene.view} players={table.players} />
  </Sheet>
{/if}

<style>
  .cloth {
    position: relative;
    height: 100%;
    overflow: hidden;
    container-type: size;
    user-select: none;
  }

  .table {
    --hand-w: clamp(44px, min((100cqw - 152px) / 4, 11.5cqh), 92px);
    --plate: #0c1136b8;
    display: grid;
    grid-template:
      'others' auto 'stage' auto 'palette' minmax(0, 1fr) 'own' auto 'actions' auto
      / minmax(0, 1fr);
    gap: 6px;
    max-width: 54rem;
    height: 100%;
    margin: auto;
    padding: 10px 8px 6px;
  }

  .others {
    display: flex;
    grid-area: others;
    justify-content: center;
    gap: 4px;
  }

  .own {
    display: grid;
    grid-area: own;
    grid-template-columns: minmax(60px, 1fr) auto minmax(46px, 1fr);
    align-items: center;
    gap: 6px;
    padding-top: 6px;
  }

  .lesson {
    padding-top: 0;
  }

  @container (min-width: 600px) and (min-height: 520px) {
    .table {
      --roomy: 1.2;
      --hand-gap: 10px;
      gap: 10px;
      padding: 18px 16px 14px;
    }

    .others,
    .own {
      gap: 20px;
    }
  }

  /* A phone on its side. */
  @container (min-width: 520px) and (max-height: 440px) {
    .table {
      --hand-w: clamp(44px, 15cqh, 60px);
      grid-template:
        'stage others' auto 'palette others' minmax(0, 1fr)
        'palette own' auto 'palette actions' auto
        / minmax(0, 1fr) calc(4 * var(--hand-w) + 70px);
      max-width: none;
      padding-top: 8px;
    }

    .others {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(76px, 1fr));
      align-content: start;
      gap: 9px 4px;
    }

    .own {
      grid-template-columns: auto 46px;
      justify-content: space-between;
      padding: 0;
    }

    .own > :global(:first-child) {
      grid-column: 1 / -1;
    }
  }
</style>
