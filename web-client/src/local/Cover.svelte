<!-- Between two turns no hand is on screen. Anyone may accuse, until the next player takes the phone. -->
<script lang="ts">
  import type { RoomView } from '../generated/protocol';
  import type { Match } from '../room/match.svelte';
  import { memberName } from '../room/names';
  import Button from '../ui/Button.svelte';
  import type { Sitting } from './sitting.svelte';
  import { t } from './strings';

  const { sitting, room, match }: { sitting: Sitting; room: RoomView; match: Match } = $props();
  const { mover, accusers, game } = $derived(sitting);
  const nameOf = (seat: number) => memberName(room, match.seats[seat]);
  let heading = $state<HTMLElement>();

  // The button that had the focus has gone with the hand.
  $effect(() => {
    if (document.activeElement === document.body) heading?.focus();
  });
</script>

<section class="stack" aria-label={t.cover}>
  <h2 tabindex="-1" aria-live="polite" bind:this={heading}>
    {#if match.steps.length > 0}{t.everyoneLooks}
    {:else if mover !== null}{t.passTo(nameOf(mover))}
    {:else if accusers.length > 0}{t.anyoneAccuses}
    {:else}{t.everyoneLooks}{/if}
  </h2>
  {#if match.steps.length === 0}
    {#key match.turn}
      {#if accusers.length > 0}
        <div class="row">
          {#each accusers as seat (seat)}
            <Button kind="danger" onclick={() => sitting.play(seat, game.accusation)}>
              {t.accuses(nameOf(seat))}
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
  section {
    --gap: 0.375rem;
    align-content: space-between;
    min-height: 6rem;
    padding: 0.5rem max(0.5rem, 50% - 18rem);
    background: var(--surface);
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.0625rem;
  }

  .row {
    gap: 0.375rem;
    font-size: 0.875rem;
  }

  .row > :global(*) {
    flex: auto;
    padding-inline: 0.5rem;
  }
</style>
