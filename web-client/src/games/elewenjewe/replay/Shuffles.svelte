<!-- Each round's shuffle, checked against the commitment that was shown before the cut. -->
<script lang="ts">
  import type { ReplayProps } from '../../replay';
  import { hash } from '../shuffle';
  import { cutsOf } from './cuts';
  import { t } from './strings';

  const { replay, players }: ReplayProps = $props();
  const cuts = $derived(cutsOf(replay));
</script>

{#if cuts.length > 0}<h3>{t.shuffles}</h3>{/if}
{#each cuts as { round, seed, commitment, by, text } (round)}
  {const fits = $derived(hash(seed) === commitment)}
  <details>
    <summary>
      <b>{t.round(round)}</b>
      {by === null ? t.nobodyCut : t.cutBy(players[by]?.name ?? '')}
      {#if commitment}<span class={{ error: !fits }}>{fits ? t.seedFits : t.seedWrong}</span>{/if}
    </summary>
    <dl>
      {#each [[t.commitment, commitment], [t.cutText, text], [t.seed, seed]] as [term, value] (term)}
        {#if value}<dt class="muted">{term}</dt>
          <dd><code>{value}</code></dd>{/if}
      {/each}
    </dl>
  </details>
{/each}

<style>
  h3 {
    margin-bottom: -0.5rem;
  }

  details {
    font-size: 0.875rem;
  }

  summary {
    min-height: var(--target);
    padding: 0.25rem 0;
    cursor: pointer;
  }

  code {
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
</style>
