<script lang="ts">
  import ClockFace from '../../ui/ClockFace.svelte';
  import CardFace from './CardFace.svelte';
  import { cardNames } from './narrate';
  import { runningScore } from './score';
  import { t } from './strings';
  import type { Table, View } from './types';

  interface Props {
    table: Table;
    view: View;
    seat: number;
    /** The nearest seat, whose hand is drawn beside it. */
    own?: boolean;
    onclick: () => void;
  }

  const { table, view, seat, own = false, onclick }: Props = $props();

  const player = $derived(table.players[seat]);
  const score = $derived(runningScore(view, seat));
  const held = $derived(view.held[seat] ?? 0);
  const toPlay = $derived(view.awaited === seat && view.phase !== 'cut');
  const open = $derived(own ? undefined : table.review?.hands[seat]);
  const absence = $derived.by(() => {
    if (view.resigned.includes(seat)) return t.resigned;
    return player?.standIn ? t.standIn : player?.away ? t.away : '';
  });
</script>

<div class={['seat', { own }]} data-seat={seat}>
  <button class={{ toPlay, absent: absence }} type="button" aria-haspopup="dialog" {onclick}>
    <bdi title={player?.name}>{player?.name}</bdi>
    <span class="unseen">
      {toPlay ? t.toPlay : ''}, {t.seat(score, held, view.scooped[seat] ?? 0)}
    </span>
    <span class="counts" aria-hidden="true">
      {#key score}<b>{score}</b>{/key}
      {#if !own && !open}
        <span class="held">
          {#each { length: held }, card (card)}<i></i>{/each}
        </span>
      {/if}
    </span>
    {#if table.clocks}<span class="clock"><ClockFace clocks={table.clocks} {seat} /></span>{/if}
    {#if view.dealer === seat}<small class="dealer">{t.dealer}</small>{/if}
    {#if absence}<small class="absence">{absence}</small>{/if}
  </button>
  {#if open?.length}
    <div class="open" role="img" aria-label={cardNames(open)}>
      {#each open as card (card)}<CardFace {card} />{/each}
    </div>
  {/if}
</div>

<style>
  .seat {
    flex: 1;
    width: 100%;
    min-width: 0;
    max-width: calc(11rem * var(--roomy, 1));
    margin-left: auto;
    container-type: inline-size;
    font-size: calc(0.75rem * var(--roomy, 1));
  }

  .own {
    max-width: 7.5rem;
  }

  .seat:not(.own) {
    margin: 0 auto;
  }

  button {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0 0.5em;
    width: 100%;
    min-height: 48px;
    padding: 0.55em 3px 0.4em;
    border-radius: 10px;
    background: var(--plate);
    box-shadow: inset 0 0 0 1px #c3cbf033;
    line-height: 1.3;
    transition:
      background 0.2s,
      color 0.2s;
  }

  .toPlay {
    background: var(--gold);
    color: var(--on-gold);
    box-shadow: 0 0 14px #f2b63666;
  }

  @media (forced-colors: active) {
    .toPlay {
      border: 3px solid;
    }
  }

  bdi {
    width: 100%;
    overflow: hidden;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .absent bdi {
    font-style: italic;
  }

  .counts,
  .held {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }

  b {
    font-size: 1.4em;
    line-height: 1.1;
    animation: tally 0.4s var(--ease);
  }

  .held {
    gap: 0;
    padding-right: 0.3em;
  }

  i {
    width: 0.75em;
    height: 1.15em;
    margin-right: -0.33em;
    border: 1px solid var(--card);
    border-radius: 2px;
    background: #3b4aa8;
  }

  small {
    position: absolute;
    left: 50%;
    padding: 0 0.5em;
    border-radius: 1em;
    font-size: 0.85em;
    font-weight: 700;
    translate: -50%;
    white-space: nowrap;
  }

  .dealer {
    top: -0.65em;
    background: var(--card);
    color: var(--card-black);
  }

  .absence {
    bottom: -0.75em;
    background: var(--card-red);
    color: #fff;
  }

  .open {
    --card-w: calc(29px * var(--roomy, 1));
    --card-h: calc(var(--card-w) * 1.4);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
    margin-top: 4px;
  }

  @container (min-width: 120px) {
    button {
      padding-inline: 0.75em;
      font-size: 1.1em;
    }
  }

  @keyframes tally {
    from {
      scale: 1.6;
    }
  }
</style>
