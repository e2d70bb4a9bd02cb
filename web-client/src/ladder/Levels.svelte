<!-- A game's bots to choose from, weakest first. -->
<script lang="ts">
  import type { Level } from '../generated/protocol';
  import { t as common } from '../strings';
  import { t } from './strings';

  interface Props {
    levels: readonly Level[];
    current?: Level;
    onchoose: (level: Level) => void;
  }

  const { levels, current, onchoose }: Props = $props();
</script>

{#each levels as level, rank (level)}
  <button type="button" aria-current={level === current} onclick={() => onchoose(level)}>
    <span class="heading">
      <b>{common.levels[level]}</b>
      <span class="meter"><i style:width="{(100 * (rank + 1)) / levels.length}%"></i></span>
    </span>
    <span class="muted">{t.hints[level]}</span>
  </button>
{/each}

<style>
  button {
    display: grid;
    padding: 0.625rem 1rem;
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
    justify-content: space-between;
  }

  .meter {
    display: flex;
    width: 5rem;
    height: 9px;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 5px;
  }

  i {
    background: var(--primary);
  }
</style>
