<script lang="ts">
  import { onMount } from 'svelte';
  import type { MatchList, MatchSummary } from '../generated/protocol';
  import { api } from '../lib/api';
  import { t as common } from '../strings';
  import { explain } from '../strings/problems';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import MatchRow from './MatchRow.svelte';
  import { t } from './strings';

  let matches = $state.raw<MatchSummary[]>([]);
  let next = $state<string | null>(null);
  let busy = $state(true);
  let error = $state('');

  async function more() {
    busy = true;
    error = '';
    try {
      const page = await api<MatchList>(
        `/me/matches${next ? `?after=${encodeURIComponent(next)}` : ''}`,
      );
      matches = [...matches, ...page.matches];
      next = page.next ?? null;
    } catch (failure) {
      error = explain(failure);
    }
    busy = false;
  }

  onMount(more);
</script>

<Page title={common.pastMatches}>
  <ol class="stack">
    {#each matches as match (match.id)}<MatchRow {match} />{/each}
  </ol>
  {#if busy}
    <Spinner />
  {:else if error}
    <p class="error" role="alert">{error}</p>
    <Button onclick={more}>{common.retry}</Button>
  {:else if next}
    <Button onclick={more}>{t.older}</Button>
  {:else if matches.length === 0}
    <p>{t.noMatches}</p>
    <Button kind="primary" icon="play" href="/">{t.playOne}</Button>
  {/if}
</Page>
