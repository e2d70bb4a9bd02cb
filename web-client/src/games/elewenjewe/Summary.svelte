<!-- Every round's scores, the offences, and the check of the latest shuffle. -->
<script lang="ts">
  import type { SummaryProps } from '../contract';
  import Prose from './Prose.svelte';
  import { roundScore, runningScore } from './score';
  import ScoreTable from './ScoreTable.svelte';
  import ShuffleCheck from './ShuffleCheck.svelte';
  import { t } from './strings';
  import type { Types } from './types';

  const { view, players }: Pick<SummaryProps<Types>, 'view' | 'players'> = $props();

  const playing = $derived(view.phase !== 'over' && view.round > view.rounds.length);
  const bySeat = (score: typeof roundScore) => players.map((_, seat) => score(view, seat));
  const columns = $derived([
    ...view.rounds.map((values, at) => ({
      heading: `${t.roundShort}${at + 1}`,
      title: t.roundNumber(at + 1),
      values,
    })),
    ...(playing && view.round > 1 ? [{ heading: t.thisRound, values: bySeat(roundScore) }] : []),
    { heading: t.total, values: bySeat(runningScore) },
  ]);
</script>

{#if playing || view.rounds.length > 1}<ScoreTable {players} {columns} />{/if}
{#if view.offences.length > 0}
  <h3>{t.offencesHeading}</h3>
  <ul class="plain">
    {#each players as { name }, seat (seat)}
      {const own = $derived(view.offences.filter((judged) => judged.seat === seat))}
      {#if own.length > 0}
        <li class="row">
          <bdi>{name}</bdi>
          <span><Prose text={own.map(({ offence }) => t.offences[offence]).join(', ')} /></span>
        </li>
      {/if}
    {/each}
  </ul>
{/if}
{#if view.last_round}<ShuffleCheck round={view.last_round} {players} />{/if}

<style>
  li {
    justify-content: space-between;
    font-size: 0.9375rem;
  }
</style>
