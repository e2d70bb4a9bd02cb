<!-- The top of the first page for someone who returns: their tables, tournaments and results. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Refused } from '../../lib/api';
  import { isKept } from '../../offline/kept';
  import { spellCode } from '../../room/code';
  import { recentRoom } from '../../room/recent';
  import { explain } from '../../strings/problems';
  import { link } from '../../topics/link.svelte';
  import Button from '../../ui/Button.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { noteReturning, seemsReturning } from '../returning';
  import SiteNav from '../SiteNav.svelte';
  import { t as home } from '../strings';
  import Clubs from './Clubs.svelte';
  import { Own } from './own.svelte';
  import Results from './Results.svelte';
  import { t } from './strings';
  import Tables from './Tables.svelte';
  import Tournaments from './Tournaments.svelte';

  /** Called if there turns out to be nothing to show. */
  const { onnothing }: { onnothing: () => void } = $props();
  const own = new Own();
  const { rest } = $derived(own);
  const tables = $derived(own.tables?.tables);
  const failure = $derived(own.failure ?? link.failure);
  /** For a device that is kept for offline, having no network is nothing wrong. */
  const isOffline = $derived(Boolean(failure) && !(failure instanceof Refused) && isKept());
  const waiting = $derived(tables?.filter(({ your_turn }) => your_turn).length ?? 0);
  /** It is not listed if its match is over, or if someone has claimed the seat. */
  const unlisted = $derived(
    tables?.some(({ code }) => code === recentRoom()) ? null : recentRoom(),
  );

  onMount(() => own.start());

  $effect(() => {
    if (!tables || !rest) return;
    noteReturning(
      tables.length + rest.matches.length + rest.tournaments.length + rest.clubs.length > 0,
    );
    if (!seemsReturning()) onnothing();
  });
</script>

<svelte:head><title>{waiting > 0 ? `(${waiting}) ` : ''}{home.title}</title></svelte:head>

<div class="stack own">
  <SiteNav />
  <div>
    <h1>{t.welcome}</h1>
    <p class={failure && !isOffline ? 'error' : 'muted'} role="status">
      {#if isOffline}{home.noNetwork}{:else if failure}{explain(
          failure,
        )}{:else if tables}{t.waiting(waiting)}{/if}
    </p>
  </div>
  {#if (tables && rest) ?? failure}
    <!-- Above a table that waits, this would be taken for the way to it. -->
    {#if unlisted && waiting === 0 && !isOffline}
      <Button kind="gold" icon="play" href="/r/{unlisted}">
        {t.backToTable} · {spellCode(unlisted)}
      </Button>
    {/if}
    {#if own.tables && own.tables.tables.length > 0}<Tables {...own.tables} />{/if}
    {#if rest && rest.clubs.length + rest.tournaments.length + rest.matches.length > 0}
      <div class="rest">
        {#if rest.clubs.length > 0}<Clubs clubs={rest.clubs} />{/if}
        {#if rest.tournaments.length > 0}<Tournaments tournaments={rest.tournaments} />{/if}
        {#if rest.matches.length > 0}<Results matches={rest.matches} />{/if}
      </div>
    {/if}
  {:else}
    <Spinner />
  {/if}
  <h2>{t.playAnother}</h2>
</div>

<style>
  .own {
    gap: 1.25rem;
    margin-top: -0.5rem;
  }

  h1 {
    font-size: 1.5rem;
  }

  .rest {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1.25rem 0.75rem;
  }

  .rest :global(ul) {
    gap: 0;
    padding: 0;
    overflow: hidden;
  }

  .rest :global(li + li) {
    border-top: 1px solid var(--line);
  }

  .rest :global(li a) {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
    padding: 0.625rem 1rem;
    color: inherit;
    text-decoration: none;
    outline-offset: -3px;
    overflow-wrap: anywhere;
  }

  .rest :global(li b) {
    display: block;
  }

  @media (min-width: 60rem) {
    .own {
      margin-top: -2rem;
    }
  }
</style>
