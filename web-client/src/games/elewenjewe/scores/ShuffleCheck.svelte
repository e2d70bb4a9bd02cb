<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import type { Player } from '../../contract';
  import { sentences } from '../names';
  import type { Finding } from '../shuffle';
  import { t } from './strings';
  import type { RoundSummary } from '../types';
  import { testimonies } from '../witness';

  const { round, players }: { round: RoundSummary; players: Player[] } = $props();

  const check = async (summary: RoundSummary) =>
    (await import('../shuffle')).checkShuffle(summary, testimonies());

  function words(finding: Finding): string {
    if (finding.is !== 'right') return t.shuffle[finding.is];
    const cutter = round.cut_by == null ? undefined : players[round.cut_by];
    const person = cutter && !cutter.bot && !cutter.standIn;
    const cut = person ? t.shuffle.otherCut(cutter.name) : t.shuffle.nobodyCut;
    return sentences(
      t.shuffle.right(finding.cards),
      finding.ownCut ? t.shuffle.ownCut : cut,
      person && !finding.early && t.shuffle.late,
    );
  }
</script>

{#await check(round) then finding}
  {const wrong = $derived(finding.is.startsWith('wrong'))}
  <p class={{ error: wrong, right: finding.is === 'right' }} role={wrong ? 'alert' : undefined}>
    <Icon name={wrong ? 'warning' : finding.is === 'right' ? 'check' : 'eye'} size={18} />
    {words(finding)}
  </p>
{:catch}
  <p>{t.shuffle.unavailable}</p>
{/await}

<style>
  p {
    display: flex;
    gap: 0.4rem;
    font-size: 0.8125rem;
    line-height: 1.35;
    text-align: start;
  }

  p:not(.error) {
    color: var(--muted);
  }

  .right :global(svg) {
    color: var(--good);
  }
</style>
