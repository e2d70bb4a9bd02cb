<!-- What has just happened and what to do next, with the buttons for hints and offers. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import type { Parts } from './move.svelte';
  import { landingText, narrate } from './narrate';
  import OfferSheet from './OfferSheet.svelte';
  import { t } from './strings';
  import type { Event } from './types';

  const { table, scene, move }: Parts = $props();
  let offering = $state(false);

  const { view } = $derived(scene);
  const seat = $derived(table.seat ?? 0);
  const answerable = $derived(move.active && !!view.offer && view.offer.by !== seat);
  const mayOffer = $derived(move.free && !!view.may_offer[seat]);

  /** What still holds comes from the view, so that it is said after a reload too. */
  const news: Event[] = $derived.by(() => {
    const { offer, ending, must_feed, to_move } = view;
    if (ending) return [{ is: 'ended', ...ending }];
    if (offer) return [{ is: 'offered', seat: offer.by, share: offer.share, counter: false }];
    const slam = scene.told.filter((event) => event.is === 'grand_slam');
    if (must_feed && to_move != null && !scene.handful)
      return [{ is: 'must_feed', seat: to_move, cups: view.legal }];
    return slam.length > 0 ? slam : scene.told;
  });
  const notable = $derived(
    news.some(({ is }) => ['offered', 'grand_slam', 'must_feed', 'ended'].includes(is)),
  );

  const advice = $derived.by(() => {
    if (move.refused) return t.refusals[move.refused];
    if (move.preview) {
      const again = move.pointed === null && move.chosen !== null && move.maySow(move.chosen);
      return `${landingText(move.preview)} ${again ? t.tapAgain : ''}`;
    }
    if (view.to_move == null || scene.pacer.behind || notable || table.events) return '';
    if (table.frozen || (table.lesson && !move.active)) return '';
    return move.active && view.to_move === seat
      ? t.yourTurn
      : t.waitingFor(scene.who(view.to_move).name);
  });
</script>

<div class="talk">
  <div class={['words', { notable }]} data-stage>
    {#if notable || !(move.preview || move.refused)}
      <p class="news">{news.map((event) => narrate(event, scene.who, view)).join(' ')}</p>
    {/if}
    <p class={{ error: move.refused }} aria-live={move.chosen === null ? 'off' : 'polite'}>
      {advice}
    </p>
  </div>
  <div class="buttons">
    {#if answerable}
      <Button disabled={!move.free} onclick={() => move.send({ do: 'decline' })}>
        {t.decline}
      </Button>
      <Button disabled={!mayOffer} onclick={() => (offering = true)}>{t.counter}</Button>
      <Button kind="primary" disabled={!move.free} onclick={() => move.send({ do: 'accept' })}>
        {t.accept}
      </Button>
    {:else}
      {#if move.active && !table.lesson}
        <Button disabled={!mayOffer} onclick={() => (offering = true)}>{t.offer}</Button>
      {/if}
      {#if scene.handful}
        <Button icon="next" onclick={() => scene.pacer.hurry()}>{t.skip}</Button>
      {:else if move.active && table.controls?.hint}
        <Button icon="hint" disabled={!move.ready} onclick={() => move.hint()}>{t.hint}</Button>
      {/if}
    {/if}
  </div>
</div>

{#if offering && move.active}
  <OfferSheet {scene} {move} {seat} onclose={() => (offering = false)} />
{/if}

<style>
  .talk {
    display: flex;
    flex-direction: var(--talk, column);
    grid-area: talk;
    align-self: stretch;
    gap: 6px;
    min-height: 0;
  }

  .words {
    display: grid;
    flex: 1;
    align-content: center;
    padding: 2px 8px;
    border-radius: var(--radius);
    font-size: var(--words, 0.875rem);
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  .news {
    color: var(--muted);
  }

  .notable {
    background: var(--tint);
  }

  .notable .news {
    color: var(--ink);
  }

  .buttons {
    display: var(--buttons, flex);
    flex-wrap: wrap;
    align-content: center;
    gap: 6px;
    min-height: var(--target);
    font-size: 0.9375rem;
  }

  .buttons > :global(.button) {
    flex: 1 0 auto;
    padding-inline: 0.625rem;
  }
</style>
