<!-- Between two turns no hand is on screen. Anyone may accuse, until the next player takes the phone. -->
<script lang="ts">
  import { shortName } from '../games/shared/shortName';
  import type { RoomView } from '../generated/protocol';
  import type { Match } from '../room/match.svelte';
  import { memberName } from '../room/names';
  import Button from '../ui/Button.svelte';
  import type { Sitting } from './sitting.svelte';
  import { t } from './strings';

  /** About as many letters as the accusers' row holds on a small phone. */
  const ROW_LETTERS = 36;

  const { sitting, room, match }: { sitting: Sitting; room: RoomView; match: Match } = $props();
  const { mover, accusers, game } = $derived(sitting);
  const names = $derived(match.seats.map((member) => memberName(room, member)));
  const nameOf = (seat: number) => names[seat] ?? '';
  let heading = $state<HTMLElement>();

  // The button that had the focus has gone with the hand.
  $effect(() => {
    if (document.activeElement === document.body) heading?.focus();
  });
</script>

<section aria-label={t.cover}>
  <h2 tabindex="-1" aria-live="polite" bind:this={heading}>
    {#if match.steps.length > 0}{t.everyoneLooks}
    {:else if mover !== null}{t.passTo(nameOf(mover))}
    {:else if accusers.length > 0}{t.anyoneAccuses}
    {:else}{t.everyoneLooks}{/if}
  </h2>
  {#if match.steps.length === 0}
    {#key match.turn}
      {#if accusers.length > 0}
        <div class="accusers">
          {#each accusers as seat (seat)}
            <Button
              kind="danger"
              label="{nameOf(seat)} {t.accuses}"
              onclick={() => sitting.play(seat, game.accusation)}
            >
              <span>
                {shortName(nameOf(seat), names, Math.floor(ROW_LETTERS / accusers.length))}
              </span>
              <small>{t.accuses}</small>
            </Button>
          {/each}
        </div>
      {/if}
      {#if mover !== null}
        <Button kind="primary" icon="eye" onclick={() => sitting.uncover(mover)}>
          {t.showHand(nameOf(mover))}
        </Button>
      {:else if accusers.length > 0}
        <Button kind="primary" onclick={() => sitting.waveOn()}>{t.nobodyAccuses}</Button>
      {/if}
    {/key}
  {/if}
</section>

<style>
  /* It is as tall with accusers as without, so that the cards above it stay still. */
  section {
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
    min-height: 9rem;
    padding: 0.375rem max(0.5rem, 50% - 18rem) 0.5rem;
    background: var(--surface);
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    margin-block: auto;
    font-size: 1.0625rem;
  }

  .accusers {
    display: flex;
    gap: 0.25rem;
    font-size: 0.875rem;
  }

  .accusers > :global(*) {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    padding: 0.125rem;
  }

  span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    font-size: 0.75rem;
    font-weight: 400;
  }

  @media (orientation: landscape) and (max-height: 30rem) {
    section {
      flex-direction: row;
      align-items: center;
      min-height: 3.75rem;
      padding: 0.25rem 0.5rem;
      font-size: 0.875rem;
    }

    section > :global(*) {
      flex: 2 1 0;
      min-width: 0;
    }

    h2 {
      font-size: 0.875rem;
    }

    section :global(svg) {
      display: none;
    }

    .accusers {
      flex-grow: 5;
    }
  }
</style>
