<!-- An ordinary page: the bar with the way home, a heading, and one column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../strings';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    /** Where the arrow leads and what it is called, if not home. */
    back?: [href: string, label: string];
    /** How many things wait for the reader, for a tab in the background to show. */
    alerts?: number;
    /** Buttons at the end of the bar. */
    actions?: Snippet;
    children: Snippet;
  }

  const { title, wide = false, back, alerts = 0, actions, children }: Props = $props();
</script>

<svelte:head><title>{alerts > 0 ? `(${alerts}) ` : ''}{title} · Eléwénjewé</title></svelte:head>

<header class="cloth hem">
  <div class={{ wide }}>
    <Button kind="quiet" icon="back" label={back?.[1] ?? t.home} href={back?.[0] ?? '/'} />
    <h1>{title}</h1>
    {@render actions?.()}
  </div>
</header>
<main class={['stack', { wide }]} tabindex="-1">{@render children()}</main>

<style>
  div,
  main {
    max-width: 36rem;
    margin: auto;
  }

  .wide {
    max-width: 68rem;
  }

  div {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.375rem 0.25rem;
  }

  h1 {
    flex: 1;
    min-width: 0;
    font-size: 1.25rem;
  }

  main {
    gap: 1rem;
    padding: 1.25rem 1rem 2rem;
  }
</style>
