<!-- What a checker needs: the rules, the rounds, each shuffle, the signature and the files. -->
<script lang="ts">
  import { hash } from '../games/elewenjewe/shuffle';
  import { dateAndTime } from '../i18n/format';
  import { clockName } from '../setup/names';
  import Button from '../ui/Button.svelte';
  import type { Playback } from './playback.svelte';
  import Signature from './Signature.svelte';
  import { cutsOf } from './story';
  import { t } from './strings';
  import { timeTaken } from './words';

  const { playback, id }: { playback: Playback; id: string | undefined } = $props();
  const { replay, game, players, times_ms } = $derived(playback);
  const { record } = $derived(replay);
  const cuts = $derived(cutsOf(replay));
  const formats = $derived(['json', 'csv', ...(record.game === 'awele' ? ['ogn'] : [])]);
  const facts = $derived(
    [
      record.started_ms != null && dateAndTime(record.started_ms),
      record.tournament && t.roundAndTable(record.tournament.round, record.tournament.table),
      ...game.describe(record.rules),
      record.clock && clockName(record.clock),
    ].filter(Boolean),
  );
  const spent_ms = (seat: number) =>
    record.log.reduce((sum, entry, at) => sum + (entry.seat === seat ? (times_ms[at] ?? 0) : 0), 0);
</script>

<ul class="row">
  {#each facts as fact (fact)}<li class="chip">{fact}</li>{/each}
</ul>
{#if record.result}
  <game.Summary view={replay.frames.at(-1)?.spectator.view} outcome={record.result} {players} />
{/if}

{#if times_ms.some((time_ms) => time_ms !== null)}
  <h3>{t.timeUsed}</h3>
  <p>{players.map(({ name }, seat) => `${name} ${timeTaken(spent_ms(seat))}`).join(' · ')}</p>
{/if}

{#if cuts.length > 0}<h3>{t.shuffles}</h3>{/if}
{#each cuts as { round, seed, commitment, by, text } (round)}
  {const fits = $derived(hash(seed) === commitment)}
  <details>
    <summary>
      <b>{t.round(round)}</b>
      {by === null ? t.serverCut : t.cutBy(playback.name(by))}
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

<h3>{t.record}</h3>
<Signature {replay} />
<p class="muted">{t.checkWith} <code>elewenjewe verify</code>.</p>
{#if id}
  <div class="row files">
    {#each formats as format (format)}
      <Button icon="download" href="/api/v1/matches/{id}/record?format={format}" download>
        {format.toUpperCase()}
      </Button>
    {/each}
  </div>
{/if}

<style>
  h3 {
    margin-bottom: -0.5rem;
  }

  p,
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

  .files > :global(*) {
    flex: 1;
    padding-inline: 0.5rem;
  }
</style>
