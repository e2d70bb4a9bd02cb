<!-- A game's bots to choose from, weakest first. -->
<script lang="ts">
  import type { GameKind, Level } from '../generated/protocol';
  import { t as common } from '../strings';
  import { levelToPlay } from './level';
  import { t } from './strings';

  interface Props {
    game: GameKind;
    levels: readonly Level[];
    onchoose: (level: Level) => void;
  }

  const { game, levels, onchoose }: Props = $props();
  const own = $derived(levelToPlay(game));

  /** The list is longer than a phone, and its sheet opens only after the list is drawn. */
  function reveal(button: HTMLElement) {
    const frame = requestAnimationFrame(() => button.scrollIntoView({ block: 'center' }));
    return () => cancelAnimationFrame(frame);
  }
</script>

<div class="stack">
  {#each levels as level, rank (level)}
    <button
      type="button"
      aria-current={level === own}
      onclick={() => onchoose(level)}
      {@attach level === own && reveal}
    >
      <span class="heading">
        <b>{common.levels[level]}</b>
        {#if level === own}<span class="chip">{t.yourLevel}</span>{/if}
        <span class="meter"><i style:width="{(100 * (rank + 1)) / levels.length}%"></i></span>
      </span>
      <span class="muted">{t.hints[level]}</span>
    </button>
  {/each}
</div>

<style>
  div {
    --gap: 0.375rem;
  }

  button {
    display: grid;
    padding: 0.5rem 0.875rem;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: start;
  }

  button:hover {
    background: var(--tint);
  }

  [aria-current='true'] {
    box-shadow: inset 0 0 0 2px var(--primary);
  }

  .heading {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .meter {
    display: flex;
    flex: none;
    width: 4rem;
    height: 9px;
    margin-left: auto;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 5px;
  }

  i {
    background: var(--primary);
  }
</style>
