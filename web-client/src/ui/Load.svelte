<!-- Waits for code or data, with the strings that it brings, and offers another try if it fails. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { withStrings } from '../i18n/catalogue.svelte';
  import { t } from '../strings';
  import { explain } from '../strings/problems';
  import Button from './Button.svelte';
  import Spinner from './Spinner.svelte';

  interface Props {
    from: () => Promise<T>;
    /** It is a whole page, so nothing else on screen leads away from a failure. */
    page?: boolean;
    children: Snippet<[T]>;
  }

  const { from, page, children }: Props = $props();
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
    {#if page}<Button href="/">{t.home}</Button>{/if}
  </div>
{/await}

<style>
  div {
    justify-items: center;
    padding: 2rem 1rem;
    text-align: center;
  }
</style>
