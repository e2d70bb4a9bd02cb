<script lang="ts">
  import type { GameKind } from '../generated/protocol';
  import { playComputer } from '../home/create';
  import GamePicture from '../home/GamePicture.svelte';
  import { toast } from '../lib/notices.svelte';
  import { explain } from '../strings/problems';
  import Button from '../ui/Button.svelte';
  import { t } from './strings';

  interface Props {
    kind: GameKind;
    /** It is the second lesson that has ended. */
    strategy: boolean;
    onrestart: () => void;
  }

  const { kind, strategy, onrestart }: Props = $props();
  let busy = $state(false);

  async function play() {
    busy = true;
    await playComputer(kind).catch((failure: unknown) => toast(explain(failure)));
    busy = false;
  }
</script>

<div class="finish">
  <section class="panel">
    <GamePicture game={kind} />
    <div class="stack">
      <h2 tabindex="-1" {@attach (heading) => heading.focus()}>{t.done}</h2>
      <p>{strategy ? t.practise : t.closing[kind]}</p>
      <Button kind="primary" icon="play" disabled={busy} onclick={play}>{t.computer}</Button>
      <Button icon="people" href="/new/{kind}">{t.friends}</Button>
      {#if strategy}
        <Button icon="hint" href="/puzzles/{kind}">{t.puzzles}</Button>
      {:else}
        <Button icon="book" href="/learn/{kind}/strategy">{t.nextLesson}</Button>
      {/if}
      <Button kind="quiet" onclick={onrestart}>{t.restart}</Button>
    </div>
  </section>
</div>

<style>
  .finish {
    display: flex;
    height: 100%;
    padding: 1rem;
    overflow-y: auto;
  }

  section {
    max-width: 28rem;
    margin: auto;
    padding: 0;
    overflow: hidden;
  }

  .stack {
    padding: 1rem;
  }
</style>
