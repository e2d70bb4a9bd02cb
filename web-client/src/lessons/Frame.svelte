<!-- A whole screen for exercises: a bar, and under it whatever needs the game's board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { loadGame } from '../games';
  import type { Game } from '../games/contract';
  import type { GameKind } from '../generated/protocol';
  import { measure } from '../lib/measure';
  import Button from '../ui/Button.svelte';
  import Load from '../ui/Load.svelte';

  interface Props {
    kind: GameKind;
    title: string;
    /** Where the arrow leads, and what it is called. */
    back: [href: string, label: string];
    actions: Snippet;
    children: Snippet<[Game]>;
  }

  const { kind, title, back, actions, children }: Props = $props();
</script>

<svelte:head><title>{title}</title></svelte:head>

<div class="lesson">
  <header>
    <Button kind="quiet" icon="back" label={back[1]} href={back[0]} />
    <h1>{title}</h1>
    {@render actions()}
  </header>
  <main tabindex="-1" {@attach measure({ 'lesson-wide': (w, h) => w >= 1.5 * h })}>
    <Load from={() => loadGame(kind)} {children} />
  </main>
</div>

<style>
  .lesson {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }

  header {
    --focus: var(--gold);
    display: flex;
    align-items: center;
    gap: 0.25rem;
    background: var(--cloth-deep);
    color: var(--on-cloth);
  }

  h1 {
    flex: 1;
    overflow: hidden;
    font-size: 1rem;
    line-height: 2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  main {
    min-height: 0;
  }
</style>
