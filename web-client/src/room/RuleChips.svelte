<!-- The agreed rules, as a few short phrases. -->
<script lang="ts">
  import type { Game } from '../games/contract';
  import type { Settings } from '../generated/protocol';
  import { clockName } from '../setup/names';
  import { t } from '../strings';
  import Load from '../ui/Load.svelte';

  const { settings, game }: { settings: Settings; game: Promise<Game> } = $props();

  const extras = $derived([
    clockName(settings.clock),
    ...(settings.series ? [t.series] : []),
    ...(settings.tricky_bots ? [t.trickyBots] : []),
  ]);
</script>

<Load from={() => game}>
  {#snippet children({ describe, Prose })}
    <ul class="row">
      {#each [...describe(settings.rules), ...extras] as phrase (phrase)}
        <li class="chip">
          {#if Prose}<Prose text={phrase} />{:else}{phrase}{/if}
        </li>
      {/each}
    </ul>
  {/snippet}
</Load>

<style>
  ul {
    gap: 0.375rem;
  }
</style>
