<!-- A task beside the board on which it is tried. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Game } from '../games/contract';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Attempt } from './attempt.svelte';
  import { t } from './strings';

  interface Props {
    game: Game;
    attempt: Attempt;
    title: string;
    text: string;
    aids: boolean;
    onagain: () => void;
    onnext: () => void;
    /** Shown under the text. */
    children?: Snippet;
  }

  const { game, attempt, title, text, aids, onagain, onnext, children }: Props = $props();
  const { progress, now } = $derived(attempt);
  const focus = (element: HTMLElement) => element.focus();
</script>

<div class="step">
  <section class={progress}>
    {#key progress}
      <div tabindex="-1" {@attach focus}>
        <h2>
          {#if progress === 'passed'}<Icon name="check" />{/if}
          {title}
        </h2>
        <p aria-live="polite">
          {#if game.Prose}<game.Prose {text} />{:else}{text}{/if}
        </p>
        {@render children?.()}
      </div>
    {/key}
    {#if progress === 'passed'}
      <Button kind="primary" onclick={onnext}>{t.next}</Button>
    {:else if progress === 'missed'}
      <Button kind="primary" onclick={onagain}>{t.again}</Button>
    {/if}
  </section>
  <div class="board">
    <game.Board
      lesson
      rules={now.rules}
      {aids}
      history={[]}
      view={now.view}
      turn={attempt.turn}
      seat={now.seat}
      players={[0, 1].map((seat) => ({ name: seat === now.seat ? t.you : t.opponent }))}
      steps={attempt.steps}
      onstepdone={() => (attempt.steps = attempt.steps.slice(1))}
      controls={attempt.controls}
    />
  </div>
</div>

<style>
  .step {
    display: grid;
    grid-template: minmax(7.5rem, auto) minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  section {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.75rem;
    padding: 0.5rem 1rem;
    border-bottom: 3px solid var(--line);
    background: var(--surface);
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  section > div {
    max-width: 36rem;
    outline: 0;
  }

  section > :global(.button) {
    flex: none;
    max-width: 7.5rem;
  }

  h2 {
    margin-bottom: 0.125rem;
    font-size: 1.2em;
  }

  h2 :global(svg) {
    vertical-align: -0.15em;
  }

  .passed {
    border-color: var(--good);
  }

  .passed h2 {
    color: var(--good);
  }

  .missed {
    border-color: var(--gold);
  }

  .board {
    min-height: 0;
    isolation: isolate;
  }

  :global(:where([data-fits~='lesson-wide'])) {
    .step {
      grid-template: minmax(0, 1fr) / clamp(12rem, 28 * var(--cqw), 24rem) minmax(0, 1fr);
    }

    section {
      flex-direction: column;
      justify-content: flex-start;
      align-items: stretch;
      padding-inline: calc(2.2 * var(--cqw));
      overflow-y: auto;
      border-bottom: 0;
      font-size: clamp(0.875rem, 1.7 * var(--cqw), 1.3125rem);
    }

    /* Centred while there is room, and scrolled from its top when there is not. */
    section::before,
    section::after {
      content: '';
      flex: 1;
    }

    section > :global(.button) {
      max-width: none;
    }
  }
</style>
