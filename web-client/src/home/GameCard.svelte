<script lang="ts">
  import type { GameKind } from '../generated/protocol';
  import { withStrings } from '../i18n/catalogue.svelte';
  import { toast } from '../lib/notices.svelte';
  import { t as common } from '../strings';
  import { explain } from '../strings/problems';
  import Button from '../ui/Button.svelte';
  import Term from '../ui/Term.svelte';
  import { playComputer } from './create';
  import GamePicture from './GamePicture.svelte';
  import { SHOWCASE } from './showcase';
  import { t } from './strings';

  interface Props {
    game: GameKind;
    hasPool: boolean;
    /** A newcomer has no standing yet, and is spared the choice. */
    showsLevel: boolean;
  }

  const { game, hasPool, showsLevel }: Props = $props();
  const { title, analysis } = $derived(SHOWCASE[game]);
  const loadStanding = () =>
    withStrings(() => import('../ladder/Standing.svelte')).catch(() => undefined);
  let busy = $state(false);

  async function play() {
    busy = true;
    await playComputer(game).catch((failure: unknown) => toast(explain(failure)));
    busy = false;
  }
</script>

<section class="panel" aria-label={title}>
  <GamePicture {game} />
  <div class="words">
    <div class="row">
      <h2><Term word={title} meaning={t.games[game].about} /></h2>
      <span class="muted">{t.games[game].players}</span>
    </div>
    <p>
      {#if t.games[game].otherNames}<b>{t.games[game].otherNames}.</b>{/if}
      {common.games[game].pitch}
    </p>
    <div class="ways stack">
      <Button kind="primary" icon="play" disabled={busy} onclick={play}>
        {t.playComputer}
      </Button>
      {#if showsLevel}
        <div class="standing">
          {#await loadStanding() then part}{#if part}<part.default {game} />{/if}{/await}
        </div>
      {/if}
      <div class="people">
        <Button icon="people" href="/new/{game}">{t.playFriends}</Button>
        {#if hasPool}<Button icon="swap" href="/play/{game}">{t.findOpponent}</Button>{/if}
        <Button icon="phone" href="/local/new/{game}">{t.onThisPhone}</Button>
      </div>
      <div class="study">
        <Button kind="quiet" href="/learn/{game}">{common.learn}</Button>
        <Button kind="quiet" href="/puzzles/{game}">{t.puzzles}</Button>
        {#if analysis}<Button kind="quiet" href={analysis}>{t.analysis}</Button>{/if}
      </div>
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
    box-shadow: var(--shadow);
  }

  .words {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 0.5rem;
    padding: 0.75rem 1rem 0.25rem;
  }

  .row {
    align-items: baseline;
    justify-content: space-between;
  }

  h2 {
    font-size: 1.5rem;
  }

  h2 > :global(button) {
    text-decoration-color: var(--edge);
  }

  p {
    margin-bottom: 0.25rem;
    font-size: 0.9375rem;
  }

  .ways {
    --gap: 0.5rem;
  }

  .ways > :global(:first-child) {
    min-height: 48px;
    padding-inline: 0.375rem;
  }

  .people,
  .study {
    display: flex;
    font-size: 0.8125rem;
  }

  .people {
    gap: 0.375rem;
  }

  .people > :global(a) {
    flex: 1 1 0;
    flex-direction: column;
    justify-content: start;
    gap: 0.125rem;
    padding: 0.5rem;
  }

  .study {
    justify-content: center;
    margin-top: -0.25rem;
    color: var(--primary);
  }

  .study > :global(a) {
    padding-inline: clamp(0.375rem, 2vw, 1rem);
    text-decoration: underline;
  }

  /* It has its height before it has its words, so that nothing moves under a finger. */
  .standing {
    display: grid;
    min-height: var(--target);
    margin-block: -0.5rem;
    color: var(--primary);
    font-size: 0.875rem;
  }

  /* The first game's buttons show on the first screen of a small phone. */
  @media (max-height: 45rem) {
    section {
      --picture-height: 5.5rem;
    }
  }

  @media (max-height: 30rem) {
    .ways {
      order: 1;
    }

    p {
      order: 2;
    }

    .words {
      padding-inline: 0.5rem;
      grid-template-rows: auto auto 1fr;
    }

    .muted {
      font-size: 0.75rem;
    }
  }

  @media (min-width: 60rem) {
    section {
      --picture-padding: 1.25rem;
    }

    .words {
      padding: 1.25rem 1.5rem 0.5rem;
    }

    p {
      font-size: 1rem;
    }

    .study {
      font-size: 0.875rem;
    }
  }
</style>
