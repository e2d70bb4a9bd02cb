<script lang="ts">
  import { onMount } from 'svelte';
  import type { MatchList, MyResults } from '../generated/protocol';
  import { GAMES, SHOWCASE } from '../home/showcase';
  import { t as home } from '../home/strings';
  import { api } from '../lib/api';
  import { revisited } from '../lib/revisit.svelte';
  import LocalMatches from '../local/LocalMatches.svelte';
  import { t as common } from '../strings';
  import { explain } from '../strings/problems';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Page from '../ui/Page.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { EVERYTHING, type Filter, query } from './filter';
  import MatchRow from './MatchRow.svelte';
  import { t } from './strings';
  import Summary from './Summary.svelte';

  const pages = revisited<MatchList[]>('matches', []);
  const results = revisited<MyResults | undefined>('results', undefined);
  const filter = revisited('filter', EVERYTHING);
  const { game, result, against } = $derived(filter.value);
  const matches = $derived(pages.value.flatMap((page) => page.matches));
  const next = $derived(pages.value.at(-1)?.next);
  const hasPlayed = $derived(Boolean(results.value?.games.length));
  let localCount = $state(0);
  let busy = $state(true);
  let error = $state('');
  let filters = $state<HTMLElement>();

  async function readPages(read: MatchList[], count: number): Promise<MatchList[]> {
    const wanted = { game, result, against: against?.id };
    while (read.length < count && (read.length === 0 || read.at(-1)?.next)) {
      const path = `/me/matches${query({ after: read.at(-1)?.next, ...wanted })}`;
      read = [...read, await api<MatchList>(path)];
    }
    return read;
  }

  /** Reads on after `read`, until there are `count` pages. The sums are read with the first. */
  async function load(read: MatchList[], count: number) {
    const asked = filter.value;
    busy = true;
    error = '';
    try {
      const sums =
        read.length > 0 ? results.value : api<MyResults>(`/me/results${query({ game })}`);
      const found = await Promise.all([readPages(read, count), sums]);
      if (asked !== filter.value) return;
      [pages.value, results.value] = found;
    } catch (failure) {
      if (asked !== filter.value) return;
      error = explain(failure);
    }
    busy = false;
  }

  const more = () => load(pages.value, pages.value.length + 1);

  function narrow(change: Partial<Filter>) {
    filter.value = { ...filter.value, ...change };
    pages.value = [];
    void load([], 1);
  }

  /** The button that was pressed is far from the list, or is about to go. */
  function chooseOpponent(chosen: Filter['against']) {
    narrow({ against: chosen });
    filters?.focus();
  }

  // What was here before shows at once, but a name in it may have been removed since.
  onMount(() => load([], Math.max(1, pages.value.length)));
</script>

<Page title={home.pastMatches}>
  <Button icon="cup" href="/ratings">{home.yourRatings}</Button>
  <LocalMatches onlisted={(count) => (localCount = count)} />
  {#if results.value && hasPlayed}
    <Summary results={results.value} onchoose={chooseOpponent} />
    <div class="stack filters">
      <h2 tabindex="-1" bind:this={filters}>{t.everyMatch}</h2>
      <Choice
        label={t.game}
        options={[['', t.any] as const, ...GAMES.map((one) => [one, SHOWCASE[one].title] as const)]}
        value={game}
        onchange={(game) => narrow({ game })}
      />
      <Choice
        label={common.result}
        options={[
          ['', t.any],
          ['won', t.columns.won],
          ['drawn', t.columns.drawn],
          ['lost', t.columns.lost],
        ] as const}
        value={result}
        onchange={(result) => narrow({ result })}
      />
      {#if against}
        <div class="notice">
          <p>{t.onlyAgainst(against.name)}</p>
          <Button
            kind="quiet"
            icon="close"
            label={t.anyOpponent}
            onclick={() => chooseOpponent(null)}
          />
        </div>
      {/if}
    </div>
  {/if}
  <ol class="stack">
    {#each matches as match (`${match.id} ${match.seat}`)}<MatchRow {match} />{/each}
  </ol>
  {#if busy}
    <Spinner />
  {:else if error}
    <p class="error" role="alert">{error}</p>
    <Button onclick={more}>{common.retry}</Button>
  {:else if next}
    <Button onclick={more}>{t.older}</Button>
  {:else if matches.length === 0 && hasPlayed}
    <p role="status">{t.noneFits}</p>
  {:else if matches.length + localCount === 0}
    <p>{t.noMatches}</p>
    <Button kind="primary" icon="play" href="/">{t.playOne}</Button>
  {/if}
</Page>

<style>
  .filters {
    gap: 0.25rem;
  }

  .notice {
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
</style>
