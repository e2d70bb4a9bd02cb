<script lang="ts">
  import { withStrings } from '../../i18n/catalogue.svelte';
  import { measure } from '../../lib/measure';
  import Load from '../../ui/Load.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { arrowKeys } from '../shared/arrows';
  import Actions from './Actions.svelte';
  import { attendShuffle } from './cut.svelte';
  import { keepFocus } from './focus';
  import Hand from './Hand.svelte';
  import { Move } from './move.svelte';
  import OwnPile from './OwnPile.svelte';
  import Palette from './Palette.svelte';
  import { Scene } from './scene.svelte';
  import Seat from './Seat.svelte';
  import { PANEL_FROM_PX, SHAPES } from './shapes';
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
  let width = $state(0);

  const nearest = $derived(table.seat ?? 0);
  /** From left to right. Play that runs anticlockwise passes to the right. */
  const others = $derived.by(() => {
    const seats = table.players.length;
    const inTurn = Array.from({ length: seats - 1 }, (_, step) => (nearest + 1 + step) % seats);
    return table.rules.direction === 'clockwise' ? inTurn : inTurn.reverse();
  });

  const scores = $derived({
    rules: table.rules,
    view: scene.counted ?? scene.view,
    counted: !!scene.counted,
    history: scene.verdicts,
    players: table.players,
    reader: table.events ? null : table.seat,
  });
  const loadScores = () => import('./scores');
  const openScores = () => (scoresOpen = true);

  // Every round has a second deal, so its summary need not wait for the network.
  const summaryNears = $derived(scene.view.deal > 1 && !table.frozen);
  $effect(() => {
    if (summaryNears) withStrings(loadScores).catch(() => undefined);
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape' && !document.querySelector('dialog[open]')) move.clear();
  }
</script>

<svelte:window {onkeydown} />

<div class="cloth" bind:offsetWidth={width}>
  <div
    class="board"
    bind:this={scene.root}
    {@attach measure(SHAPES)}
    {@attach arrowKeys}
    {@attach keepFocus}
    data-board="elewenjewe"
    data-turn={scene.turn}
    data-ready={move.ready}
  >
    <div class={['table', { lesson: table.lesson, replay: table.events, scored: scene.summary }]}>
      <div class="others" role="group" aria-label={t.players}>
        {#each table.lesson ? [] : others as seat (seat)}
          <Seat {table} {scene} {seat} onclick={openScores} />
        {/each}
      </div>
      {#if scene.summary}
        {const summary = $derived(scene.summary)}
        <div class="summary">
          <Load from={loadScores}>
            {#snippet children({ RoundOver })}<RoundOver {table} {scene} {summary} />{/snippet}
          </Load>
        </div>
      {:else}
        <Stage {table} {scene} {move} onverdicts={openScores} />
        <Seat {table} {scene} seat={nearest} own onclick={openScores} />
        <Hand {table} {scene} {move} />
        <OwnPile {table} {scene} {move} />
        <Palette {table} {scene} {move} />
        {#if !table.events && !table.shared}<Actions {table} {scene} {move} />{/if}
      {/if}
    </div>
  </div>
  {#if width >= PANEL_FROM_PX && !table.lesson && !table.events}
    <div class="beside">
      <Load from={loadScores}>
        {#snippet children({ Panel })}<Panel {...scores} />{/snippet}
      </Load>
    </div>
  {/if}
</div>

{#if scoresOpen}
  <Sheet title={t.scores} onclose={() => (scoresOpen = false)}><Summary {...scores} /></Sheet>
{/if}

<style>
  .cloth {
    display: flex;
    justify-content: center;
    height: 100%;
    overflow: hidden;
    /* The pattern fades where the cards lie, and deepens toward the edge. */
    background:
      radial-gradient(ellipse at 50% 48%, var(--cloth) 30%, #0000 68%, #070a2a4d),
      url('../../styles/adire.svg') center / 192px,
      url('../../styles/adire.svg') center / 192px var(--cloth);
  }

  .board {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    height: 100%;
    user-select: none;
  }

  .beside {
    flex: none;
    width: clamp(19rem, 26%, 24rem);
    height: 100%;
    padding: 18px 16px 14px 0;
  }

  /* With six players it needs the place of the hand, which is empty. */
  .summary {
    display: flex;
    grid-area: 2 / 1 / -1 / -1;
    align-items: center;
    justify-content: center;
    min-height: 0;
  }

  .table {
    --hand-w: clamp(44px, min((100 * var(--cqw) - 144px) / 4, 11.5 * var(--cqh)), 96px);
    --plate: #0c1136d9;
    --stage-h: 76px;
    --shown-w: 34px;

    display: grid;
    grid-template:
      'others others others' auto 'stage stage stage' auto 'palette palette palette' minmax(0, 1fr)
      'seat hand pile' auto 'actions actions actions' auto / minmax(58px, 1fr) auto minmax(
        46px,
        1fr
      );
    gap: 6px;
    max-width: 56rem;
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

  .lesson {
    padding-top: 0;
  }

  :global(:where([data-fits~='cards-tall'])) .table {
    --stage-h: 98px;
    --shown-w: 48px;
  }

  /* A tall phone gives the hand the whole width. */
  :global(:where([data-fits~='cards-phone'])) .table {
    --hand-w: min((100 * var(--cqw) - 98px) / 4, 10 * var(--cqh));
    --hand-gap: 6px;
    --stage-h: 108px;
    --shown-w: 52px;

    grid-template-areas: 'others others others' 'stage stage stage' 'palette palette palette' 'hand hand pile' 'actions actions actions' 'seat seat seat';
    grid-template-columns: 0 1fr auto;
    gap: 10px 0;
    padding: 14px 8px 10px;
  }

  :global(:where([data-fits~='cards-roomy'])) .table {
    --roomy: 1.2;
    --hand-gap: 10px;
    --stage-h: clamp(84px, 15 * var(--cqh), 124px);
    --shown-w: clamp(38px, 7.6 * var(--cqh), 62px);

    gap: 10px 20px;
    padding: 18px 16px 14px;
  }

  :global(:where([data-fits~='cards-roomy'])) .others {
    gap: 12px;
  }

  /* A phone on its side. */
  :global(:where([data-fits~='cards-flat'])) .table {
    --hand-w: clamp(44px, 7.2 * var(--cqw), 60px);
    --stage-h: 52px;
    --shown-w: 40px;

    grid-template:
      'palette others others others' auto 'palette stage stage stage' minmax(0, 1fr)
      'palette seat hand pile' auto 'palette actions actions actions' auto / minmax(0, 1fr)
      clamp(54px, 10 * var(--cqw), 90px) calc(4 * var(--hand-w) + 12px) 48px;
    gap: 4px;
    max-width: none;
    padding: 9px 4px 4px;
  }

  :global(:where([data-fits~='cards-flat'])) .summary {
    grid-row-start: 1;
  }

  :global(:where([data-fits~='cards-flat'])) .scored .others {
    display: none;
  }

  :global(:where([data-fits~='cards-low'])) .replay {
    --stage-h: 0px;
    --shown-w: 27px;

    gap: 2px 6px;
  }
</style>
