<script lang="ts">
  import type { SummaryProps } from '../contract';
  import { t } from './strings';
  import type { Types } from './types';

  const { view, players }: SummaryProps<Types> = $props();
</script>

{#if view.ending}
  <p>{t.ends[view.ending.end]}</p>
  <ul class="plain muted">
    {#each players as { name }, seat (seat)}
      <li>
        <b><bdi>{name}</bdi></b> · {t.tally(view.captured[seat] ?? 0, view.ending.share[seat] ?? 0)}
      </li>
    {/each}
  </ul>
{/if}
