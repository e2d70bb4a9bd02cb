<!-- A page that only says why there is nothing more here. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Masthead from '../home/Masthead.svelte';
  import { t } from '../strings';
  import Button from './Button.svelte';

  const { text, children }: { text: string; children?: Snippet } = $props();
</script>

<svelte:head><title>{text}</title></svelte:head>

<Masthead />
<main class="stack" tabindex="-1">
  <div role="alert"><h1>{text}</h1></div>
  {@render children?.()}
  <Button href="/">{t.home}</Button>
</main>

<style>
  main {
    max-width: 26rem;
    margin: auto;
    padding: 14vh 1rem 2rem;
    text-align: center;
  }

  h1 {
    margin-bottom: 1rem;
    font-size: 1.375rem;
  }
</style>
