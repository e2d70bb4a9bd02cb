<!-- The position before one costly move: what to do now, and the table to do it at. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Why } from '../../engine/requests/practice';
  import { decimal } from '../../i18n/format';
  import Button from '../../ui/Button.svelte';
  import type { Playback } from '../playback.svelte';
  import { t as review } from '../strings';
  import { Retry, type Task } from './retry.svelte';
  import { t } from './strings';

  interface Props {
    playback: Playback;
    task: Task;
    /** Told whether the player found a good move before being shown one. */
    onnext: (wasFound: boolean) => void;
  }

  const { playback, task, onnext }: Props = $props();
  const { game, players } = untrack(() => playback);
  const { record, advice, exercise } = untrack(() => task);
  const retry = new Retry(untrack(() => task));
  let wasFound = false;

  const { verdict, played } = $derived(retry);
  const isGood = $derived(verdict?.is === 'best' || verdict?.is === 'good');
  const points = (count: number) => t.points[record.game](decimal(count, 1), count);

  function reason(why: Why): string {
    if (why.is === 'takes_more')
      return t.takesMore(points(why.better), why.played > 0 ? points(why.played) : null);
    return why.is === 'denies' ? t.denies(points(why.points)) : t.reasons[why.is];
  }

  const [title, text] = $derived.by((): [string, string] => {
    if (played !== null)
      return [review.better(game.nameAction(advice.better)), reason(exercise.why)];
    if (verdict?.is === 'costly') return [t.notYet, t.alsoCostly(points(verdict.cost))];
    if (verdict) return [isGood ? t.wellFound : t.notYet, t.verdicts[verdict.is]];
    const move = game.nameAction(record.log[advice.entry]);
    return [t.findBetter, t.inTheMatch(advice.entry + 1, move, points(advice.cost))];
  });

  function showLine() {
    wasFound ||= isGood;
    retry.showLine();
  }
</script>

<div class={['mistake', { tall: game.tall }]}>
  <section class={{ good: isGood, missed: verdict && !isGood }}>
    {#key title + text}
      <div class="words" tabindex="-1" {@attach (words) => words.focus()}>
        <h2>{title}</h2>
        <p>{text}</p>
        {#if played !== null && game.secrets}<p class="muted">{t.guessed}</p>{/if}
      </div>
    {/key}
    <p class="muted scores">
      {#each players as { name }, seat (seat)}
        <span><bdi>{name}</bdi> <b>{retry.sight.scores[seat] ?? 0}</b></span>
      {/each}
      {#if played !== null}<span>{review.moveOf(played, exercise.line.length)}</span>{/if}
    </p>
    <div class="buttons">
      {#if played !== null}
        <Button onclick={showLine}>{t.showAgain}</Button>
        <Button kind="primary" onclick={() => onnext(wasFound)}>{t.next}</Button>
      {:else if isGood}
        <Button onclick={() => onnext(true)}>{t.next}</Button>
        <Button kind="primary" onclick={showLine}>{t.showLine}</Button>
      {:else}
        <Button onclick={showLine}>{t.showAnswer}</Button>
        {#if verdict}
          <Button kind="primary" onclick={() => retry.again()}>{t.tryAgain}</Button>
        {:else}
          <Button onclick={() => onnext(false)}>{t.skip}</Button>
        {/if}
      {/if}
    </div>
  </section>
  <div class="table">
    {#key retry.take}
      <game.Board
        lesson
        aids
        rules={record.rules}
        seat={advice.seat}
        {players}
        view={retry.sight.view}
        turn={retry.turn}
        history={[]}
        steps={retry.steps}
        onstepdone={() => (retry.steps = retry.steps.slice(1))}
        controls={retry.controls}
      />
    {/key}
  </div>
</div>

<style>
  .mistake {
    display: grid;
    grid-template: auto minmax(18rem, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .tall {
    grid-template-rows: auto minmax(24rem, 1fr);
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.25rem;
    padding: 0.5rem 1rem;
    border-bottom: 3px solid var(--line);
    background: var(--surface);
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  .good {
    border-color: var(--good);
  }

  .good h2 {
    color: var(--good);
  }

  .missed {
    border-color: var(--gold);
  }

  /* Room for the longest of them, so that the table stays where it is. */
  .words {
    min-height: 4.25rem;
    outline: 0;
  }

  h2 {
    font-size: 1.125rem;
  }

  .scores {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem 0.75rem;
  }

  b {
    padding: 0 0.375rem;
    border-radius: 1em;
    background: var(--sunken);
    color: var(--ink);
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
    font-size: 0.875rem;
  }

  .table {
    min-height: 0;
    isolation: isolate;
  }

  @media (orientation: landscape) and (min-width: 35rem) {
    .mistake {
      grid-template: minmax(0, 1fr) / clamp(14rem, 30vw, 24rem) minmax(0, 1fr);
    }

    section {
      gap: 0.75rem;
      overflow-y: auto;
      border-bottom: 0;
    }

    .buttons {
      grid-template-columns: 1fr;
    }
  }
</style>
