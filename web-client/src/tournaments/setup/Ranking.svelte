<!-- Points and tie-breaks. -->
<script lang="ts">
  import type { TieBreakKind, TournamentSetup } from '../../generated/protocol';
  import Toggle from '../../ui/Toggle.svelte';
  import Field from '../parts/Field.svelte';
  import Select from '../parts/Select.svelte';
  import { t as shared } from '../strings';
  import { isBracket } from '../words';
  import { t } from './strings';

  const KINDS: TieBreakKind[] = ['buchholz', 'sonneborn_berger', 'head_to_head', 'score'];

  let { setup = $bindable() }: { setup: TournamentSetup } = $props();
  const { win = 1, draw = 0.5, bye = 1 } = $derived(setup.scoring ?? {});
  const results = $derived(
    (['win', 'draw', 'bye'] as const).slice(0, setup.format.kind === 'swiss' ? 3 : 2),
  );
  const chosen = $derived(setup.tie_breaks ?? []);
  const fault = $derived(win > draw && win >= bye ? '' : t.badScoring);

  function score(result: 'win' | 'draw' | 'bye', points: number | undefined) {
    setup.scoring = { ...setup.scoring, [result]: points };
  }

  function choose(place: number, kind: TieBreakKind | null) {
    const rest = chosen.slice(place + 1).filter((other) => other !== kind);
    setup.tie_breaks = [...chosen.slice(0, place), ...(kind ? [kind, ...rest] : [])];
  }

  // Points that are out of sight must not keep the form from being taken.
  $effect(() => {
    if (isBracket(setup.format) && fault) setup.scoring = { win: 1, draw: 0.5, bye: 1 };
    else if (!results.includes('bye') && bye > win) score('bye', 0);
  });
</script>

{#if isBracket(setup.format)}
  <p class="muted">{t.byRoundReached}</p>
{:else}
  <div class="spread">
    {#each results as result (result)}
      <Field
        label={shared.marks[result]}
        type="number"
        min="0"
        max="10"
        step="0.5"
        required
        fault={result === 'win' ? fault : ''}
        bind:value={() => setup.scoring?.[result], (points) => score(result, points)}
      />
    {/each}
  </div>
{/if}
<Toggle
  label={t.ownTieBreaks}
  hint={t.ownTieBreaksHint}
  checked={setup.tie_breaks != null}
  onchange={(on) => (setup.tie_breaks = on ? [...KINDS] : null)}
/>
{#if setup.tie_breaks}
  {#each KINDS.slice(0, chosen.length + 1).keys() as place (place)}
    {const free = $derived(KINDS.filter((kind) => !chosen.slice(0, place).includes(kind)))}
    <Select
      label={t.tieBreak(place + 1)}
      options={[[null, t.none], ...free.map((kind) => [kind, shared.tieBreaks[kind]] as const)]}
      bind:value={() => chosen[place] ?? null, (kind) => choose(place, kind)}
    />
  {/each}
{/if}

<style>
  div.spread {
    --basis: 4rem;
    align-items: start;
  }
</style>
