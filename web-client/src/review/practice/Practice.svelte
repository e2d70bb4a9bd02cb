<!-- One player's costly moves, each to be tried again. It takes the place of the whole replay, which
may have every card open. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Engine } from '../../engine/engine';
  import { setExercise } from '../../engine/requests/practice';
  import type { AdviceOfAnyAction as Advice } from '../../generated/protocol';
  import { closeOnBack } from '../../lib/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Load from '../../ui/Load.svelte';
  import type { Playback } from '../playback.svelte';
  import { t as review } from '../strings';
  import Mistake from './Mistake.svelte';
  import { t } from './strings';

  interface Props {
    playback: Playback;
    /** In the order of play. */
    mistakes: Advice[];
    onclose: () => void;
  }

  const { playback, mistakes, onclose }: Props = $props();
  const engine = new Engine();
  const { record } = untrack(() => playback.replay);
  let done = $state(0);
  let found = $state(0);

  const advice = $derived(mistakes[done]);

  async function taskOf(advice: Advice) {
    return { engine, record, advice, exercise: await setExercise(engine, record, advice) };
  }

  function onnext(wasFound: boolean) {
    found += Number(wasFound);
    done += 1;
  }

  $effect(() => closeOnBack(() => onclose()));
  $effect(() => () => engine.stop());
</script>

<svelte:head><title>{review.learn} · Eléwénjewé</title></svelte:head>

<div class="practice">
  <header class="cloth">
    <Button kind="quiet" icon="back" label={t.toReplay} onclick={onclose} />
    <h1>{review.learn}</h1>
    {#if advice}<span>{done + 1} / {mistakes.length}</span>{/if}
  </header>
  <main tabindex="-1">
    {#if advice}
      {#key advice}
        <Load from={() => taskOf(untrack(() => advice))}>
          {#snippet children(task)}<Mistake {playback} {task} {onnext} />{/snippet}
        </Load>
      {/key}
    {:else}
      <div class="end stack">
        <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{t.allDone}</h2>
        <p>{t.found(found, mistakes.length)}</p>
        <Button kind="primary" onclick={onclose}>{t.toReplay}</Button>
        <Button onclick={() => (done = found = 0)}>{t.startAgain}</Button>
      </div>
    {/if}
  </main>
</div>

<style>
  .practice {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100svh;
    min-height: 19rem;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.125rem 1rem 0.125rem 0.25rem;
  }

  h1 {
    flex: 1;
    font-size: 1.0625rem;
  }

  .end {
    max-width: 26rem;
    margin: auto;
    padding: 2rem 1rem;
    text-align: center;
  }
</style>
