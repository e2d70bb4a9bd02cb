<!-- What has been played on this device: the matches to go on with, and then the finished ones. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { SHOWCASE } from '../home/showcase';
  import { dateAndTime } from '../i18n/format';
  import { toast } from '../lib/notices.svelte';
  import ResultLine from '../results/ResultLine.svelte';
  import { allScores } from '../results/words';
  import { displayNames } from '../room/names';
  import { t as common } from '../strings';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { listAll, type LocalMatch, type LocalTable, remove } from './store';
  import { t } from './strings';

  const AT_FIRST = 3;
  const AT_A_TIME = 20;

  const { onlisted }: { onlisted: (count: number) => void } = $props();
  let all = $state.raw<(LocalTable | LocalMatch)[]>([]);
  let most = $state(AT_FIRST);
  let doomed = $state<string | null>(null);

  async function list() {
    const { tables, matches } = await listAll();
    all = [...tables, ...matches];
    onlisted(all.length);
  }

  function confirmRemoval() {
    if (doomed) remove(doomed).then(list, () => toast(t.unstorable));
  }

  // A browser that allows no storage has nothing to list.
  onMount(() => void list().catch(() => undefined));
</script>

{#if all.length > 0}
  <section class="stack" aria-label={t.playedHere}>
    <ol class="stack">
      {#each all.slice(0, most) as one (one.id)}
        <li class="panel stack">
          <div class="row">
            <div>
              <h2>{SHOWCASE[one.game].title}</h2>
              <p class="muted">{dateAndTime(one.at_ms)}</p>
            </div>
            <span class="chip">{t.playedHere}</span>
          </div>
          {#if 'saved' in one}
            {const { sharers, names } = $derived(one.saved)}
            <p>
              <b>{t.unfinished}</b>
              {sharers > 0 ? names.map(([, name]) => name).join(', ') : t.againstBots}
            </p>
          {:else}
            {const ended = $derived({ ...one, names: displayNames(one.players) })}
            <p><ResultLine {ended} /></p>
            <p class="muted">{allScores(ended) || ended.names.join('\u00a0– ')}</p>
          {/if}
          <div class="row">
            {#if 'saved' in one}
              <Button kind="primary" icon="play" href="/local/{one.id}">{t.resume}</Button>
            {:else}
              <Button icon="eye" href="/local/m/{one.id}">{common.review}</Button>
            {/if}
            <Button kind="quiet" onclick={() => (doomed = one.id)}>{t.delete}</Button>
          </div>
        </li>
      {/each}
    </ol>
    {#if all.length > most}<Button onclick={() => (most += AT_A_TIME)}>{t.more}</Button>{/if}
  </section>
{/if}

{#if doomed}
  <Confirm
    title={t.deleteQuestion}
    text={t.deleteWarning}
    action={t.delete}
    onconfirm={confirmRemoval}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  li {
    --gap: 0.5rem;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.0625rem;
  }

  .row {
    justify-content: space-between;
  }
</style>
