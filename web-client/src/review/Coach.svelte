<!-- Who stood better, and each player's costliest moves. The coach thinks only when asked. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { CoachingOfAnyAction as Coaching } from '../generated/protocol';
  import { decimal } from '../i18n/format';
  import { api } from '../lib/api';
  import { announce } from '../lib/notices.svelte';
  import { explain } from '../strings/problems';
  import Button from '../ui/Button.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { catchFocus } from './focus';
  import Graph from './Graph.svelte';
  import Line from './Line.svelte';
  import type { Playback } from './playback.svelte';
  import { costliest, mistakesOf } from './story';
  import { t } from './strings';

  /** A whole hall may be ahead in the coach's queue. */
  const QUEUE_MS = 90_000;

  interface Props {
    playback: Playback;
    /** Left out for a match that the server does not keep, which this device then coaches. */
    id: string | undefined;
    /** The player came here for the coach, and need not ask again. */
    asked: boolean;
    coaching: Coaching | undefined;
    onchoose: () => void;
    onpractise: (seat: number) => void;
  }

  let { playback, id, asked, coaching = $bindable(), onchoose, onpractise }: Props = $props();
  let thinking = $state(false);
  let findings = $state<HTMLElement>();
  let failure = $state.raw<unknown>();

  const erring = $derived(
    [...playback.players.keys()].filter(
      (seat) => mistakesOf(coaching?.advice ?? [], seat).length > 0,
    ),
  );

  /** On a phone the coach is below the table, where someone who did not scroll to it would miss it. */
  function reveal(part: Element | null | undefined) {
    if (asked) part?.scrollIntoView({ block: 'nearest' });
  }

  async function ask() {
    thinking = true;
    failure = undefined;
    try {
      coaching = id
        ? await api<Coaching>(`/matches/${id}/coach`, { timeout_ms: QUEUE_MS })
        : await (await import('../engine/requests/coach')).coachRecord(playback.replay.record);
      announce(t.coachReady);
      await tick();
      catchFocus(findings ?? null);
      reveal(findings?.firstElementChild);
    } catch (thrown) {
      failure = thrown;
    }
    thinking = false;
  }

  onMount(() => {
    if (asked && !coaching) void ask();
  });
</script>

{#if coaching}
  <div class="stack" role="group" aria-label={t.coachReady} tabindex="-1" bind:this={findings}>
    {#if erring.length > 0}
      <section class="stack" aria-label={t.learn}>
        <h3>{t.learn}</h3>
        {#each erring as seat (seat)}
          <Button icon="book" onclick={() => onpractise(seat)}>
            {t.retryAs(playback.name(seat))}
          </Button>
        {/each}
      </section>
    {/if}
    <Graph title={t.leadGraph} values={[[0], ...coaching.standings]} {playback} leads />
    {#each playback.players as { name }, seat (seat)}
      {const worst = $derived(costliest(coaching.advice, seat))}
      <section aria-label={t.costliest(name)}>
        <h3>{t.costliest(name)}</h3>
        {#if worst.length === 0}<p class="muted">{t.flawless}</p>{/if}
        <ol class="plain">
          {#each worst as advice (advice.entry)}
            <Line
              move={advice.entry + 1}
              current={advice === playback.advice}
              aside="−{decimal(advice.cost, 1)}"
              onclick={() => {
                playback.show(advice);
                onchoose();
              }}
            >
              {playback.words(advice.entry + 1)}
              <b>{t.better(playback.game.nameAction(advice.better))}</b>
            </Line>
          {/each}
        </ol>
      </section>
    {/each}
    <p class="muted">{t.coachMethod[playback.replay.record.game]}</p>
  </div>
{:else}
  <p>{t.coachPitch}</p>
  <Button kind="primary" icon="hint" disabled={thinking} onclick={ask}>
    {thinking ? t.coachThinking : t.askCoach}
  </Button>
  {#if thinking}
    <div {@attach reveal}>
      <Spinner />
    </div>
  {/if}
  {#if failure}<p class="error" role="alert">{explain(failure)}</p>{/if}
{/if}

<style>
  h3,
  p {
    padding-inline: 0.5rem;
  }

  b {
    color: var(--good);
  }
</style>
