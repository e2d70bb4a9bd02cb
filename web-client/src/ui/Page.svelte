<!-- An ordinary page: the bar with the way home, a heading, and one column. On one of
the site's main pages, the navigation is the way home. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { placeOf } from '../home/places';
  import SiteNav from '../home/SiteNav.svelte';
  import { route } from '../lib/router.svelte';
  import { t } from '../strings';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    /** Where the arrow leads, or what it does, and what it is called, if not home. */
    back?: [to: string | (() => void), label: string];
    /** How many things wait for the reader, for a tab in the background to show. */
    alerts?: number;
    /** Buttons at the end of the bar. */
    actions?: Snippet;
    children: Snippet;
  }

  const { title, wide = false, back, alerts = 0, actions, children }: Props = $props();
  const isMain = $derived(placeOf(route.path) !== undefined);
</script>

<svelte:head><title>{alerts > 0 ? `(${alerts}) ` : ''}{title} · Eléwénjewé</title></svelte:head>

<header class="cloth hem">
  <div class={{ wide }}>
    {#if back ?? !isMain}
      {const [to, label] = $derived(back ?? ['/', t.home])}
      <Button
        kind="quiet"
        icon="back"
        {label}
        {...typeof to === 'string' ? { href: to } : { onclick: to }}
      />
    {/if}
    <h1>{title}</h1>
    {@render actions?.()}
  </div>
</header>
{#if isMain}<div class="places"><SiteNav /></div>{/if}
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

  h1:first-child {
    display: flex;
    align-items: center;
    min-height: var(--target);
    padding-left: 0.75rem;
  }

  .places {
    padding: 0.5rem 1rem 0;
  }

  main {
    gap: 1rem;
    padding: 1.25rem 1rem 2rem;
  }
</style>
