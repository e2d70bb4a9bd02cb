<!-- Everything under /local: a new table, a table, and a finished match. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { listGames } from '../engine/requests/games';
  import { loadGame } from '../games';
  import { GAMES } from '../home/showcase';
  import { withStrings } from '../i18n/catalogue.svelte';
  import { serverInfo } from '../lib/api';
  import { t as common } from '../strings';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { explainLocal } from './failures';
  import LocalTable from './LocalTable.svelte';
  import { findRecord, findTable } from './store';
  import { t } from './strings';

  const { params }: { params: string[] } = $props();
  const [first = '', second = ''] = untrack(() => params[0]?.split('/') ?? []);

  async function load() {
    if (first === 'new') {
      const [{ default: NewTable }, games] = await Promise.all([
        import('./NewTable.svelte'),
        // The engine comes while the names are typed. With no network, it is the one that answers.
        Promise.any([serverInfo().then(({ games }) => games), listGames()]),
      ]);
      return { NewTable, games, kind: GAMES.find((known) => known === second) ?? GAMES[0] };
    }
    if (first === 'm') {
      const record = await findRecord(second);
      if (!record) return null;
      const { default: LocalReview, loadReplay } = await import('./LocalReview.svelte');
      return { LocalReview, record, replayed: await loadReplay(record) };
    }
    const table = await findTable(first);
    return table ? { table, game: await loadGame(table.game) } : null;
  }
</script>

{#await withStrings(load)}
  <Spinner />
{:then found}
  {#if !found}
    <Notice text={t.notHere} />
  {:else if found.NewTable}
    <found.NewTable games={found.games} game={found.kind} />
  {:else if found.LocalReview}
    <found.LocalReview record={found.record} {...found.replayed} />
  {:else}
    <LocalTable table={found.table} game={found.game} />
  {/if}
{:catch failure}
  <Notice text={explainLocal(failure)}>
    <Button kind="primary" onclick={() => location.reload()}>{common.retry}</Button>
  </Notice>
{/await}
