<!-- The first page: an invitation to play for a newcomer, and home for someone who returns. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { PublicPlay } from '../generated/protocol';
  import { api, serverInfo } from '../lib/api';
  import { device } from '../lib/storage';
  import Keep from '../offline/Keep.svelte';
  import { isKept } from '../offline/kept';
  import { t as common } from '../strings';
  import { knownTournaments } from '../tournaments/known';
  import Button from '../ui/Button.svelte';
  import Load from '../ui/Load.svelte';
  import CodeEntry from './CodeEntry.svelte';
  import GameCard from './GameCard.svelte';
  import Masthead from './Masthead.svelte';
  import PublicLists from './PublicLists.svelte';
  import { hasAPast, seemsReturning } from './returning';
  import { GAMES } from './showcase';
  import { t } from './strings';

  const hasTournaments = knownTournaments().length > 0;
  const localTable = device.get('local');
  const hasPlayedHere = device.get('played-here') !== null;
  let returning = $state(seemsReturning());

  /** The device remembers a private server, so that no button comes and goes there. */
  let isPublic = $state(device.get('public') !== 'false');
  let open = $state.raw<PublicPlay>();

  /** Whether the page is running from what was kept for offline. */
  let isOffline = $state(false);

  async function readPublic() {
    const info = await serverInfo().catch(() => undefined);
    isOffline = !info && isKept();
    if (!info) return;
    isPublic = info.public_play;
    device.set('public', String(isPublic));
    if (isPublic) open = await api<PublicPlay>('/public').catch(() => undefined);
  }

  onMount(readPublic);
  onMount(async () => {
    returning ||= await hasAPast().catch(() => false);
  });
</script>

<svelte:window ononline={readPublic} />
<svelte:head>
  {#if !returning}<title>{t.title}</title>{/if}
</svelte:head>

<Masthead>
  <Button kind="quiet" icon="settings" label={common.settings} href="/settings" />
</Masthead>
<main tabindex="-1">
  {#if returning}
    <div class="own">
      <Load from={() => import('./own/OwnHome.svelte')}>
        {#snippet children({ default: OwnHome })}
          <OwnHome onnothing={() => (returning = false)} />
        {/snippet}
      </Load>
    </div>
  {:else}
    <div class="opening">
      <h1>{t.tagline}</h1>
      <p class="muted" role="status">{isOffline ? t.noNetwork : t.promise}</p>
    </div>
  {/if}
  {#if localTable}
    <div class="code stack">
      <Button kind="gold" icon="play" href="/local/{localTable}">{t.backToLocal}</Button>
    </div>
  {/if}
  <div class="code"><CodeEntry /></div>
  {#each GAMES as game (game)}
    <GameCard {game} hasPool={isPublic} showsLevel={returning || hasPlayedHere} />
  {/each}
  {#if open}<PublicLists {...open} />{/if}
  <nav aria-label={t.more}>
    <Button kind="quiet" icon="clock" href="/matches">{t.pastMatches}</Button>
    <Button kind="quiet" icon="cup" href={hasTournaments ? '/t' : '/t/new'}>
      {hasTournaments ? t.yourTournaments : t.runTournament}
    </Button>
    <Button kind="quiet" icon="people" href="/c">{t.places.clubs}</Button>
    <Button kind="quiet" icon="eye" href="/open">{t.openRecord}</Button>
  </nav>
  <div class="code"><Keep /></div>
  <div class="row quiet">
    {#if !returning}<Button kind="quiet" href="/rules">{t.rulesOfBoth}</Button>{/if}
    <!-- A new phone has often played as a guest before its owner looks for this. -->
    <Button kind="quiet" href="/recover">{t.playedBefore}</Button>
    <Button kind="quiet" href="/privacy">{common.privacy}</Button>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    max-width: 62rem;
    margin: auto;
    padding: 1rem 1rem 2rem;
  }

  .opening {
    display: grid;
    grid-column: 1 / -1;
    gap: 0.25rem;
  }

  .own,
  .quiet {
    grid-column: 1 / -1;
  }

  .quiet {
    justify-content: center;
    gap: 0;
    color: var(--primary);
    font-size: 0.8125rem;
  }

  .quiet :global(a) {
    font-weight: 400;
    text-decoration: underline;
  }

  h1 {
    font-size: clamp(1.375rem, min(4.2vw, 7vh), 2.625rem);
  }

  .code,
  nav {
    grid-column: 1 / -1;
    justify-self: center;
    width: min(100%, 37rem);
  }

  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 45%), 1fr));
    gap: 0.5rem;
    color: var(--primary);
    font-size: 0.8125rem;
  }

  nav :global(a) {
    flex-direction: column;
    justify-content: start;
    gap: 0.25rem;
    padding: 0.625rem 0.25rem;
    background-color: var(--sunken);
  }

  @media (min-width: 39rem) {
    main {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .opening {
      justify-items: center;
      text-align: center;
    }
  }

  /* Sideways, the games need the whole height. */
  @media (max-height: 30rem) {
    .muted {
      display: none;
    }
  }

  @media (min-width: 60rem) {
    main {
      gap: 1.75rem;
      padding-top: 2.5rem;
    }

    .muted {
      font-size: 1.0625rem;
    }
  }
</style>
