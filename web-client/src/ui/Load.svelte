<!-- Waits for code or data, with the strings that it brings, and offers another try if it fails. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { withStrings } from '../i18n/catalogue.svelte';
  import { t } from '../strings';
  import { explain } from '../strings/problems';
  import Button from './Button.svelte';
  import Spinner from './Spinner.svelte';

  const { from, children }: { from: () => Promise<T>; children: Snippet<[T]> } = $props();
  const loading = $derived(withStrings(from));
</script>

{#await loading}
  <Spinner />
{:then loaded}
  {@render children(loaded)}
{:catch failure}
  <div class="stack" role="alert">
    <p>{explain(failure)}</p>
    <!-- A browser remembers a module that failed to load until the page is loaded again. -->
    <Button onclick={() => location.reload()}>{t.retry}</Button>
  </div>
{/await}

<style>
  div {
    justify-items: center;
    padding: 2rem 1rem;
    text-align: center;
  }
</style>
