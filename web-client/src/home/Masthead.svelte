<script lang="ts">
  import icon from '../icon.svg';
  import type { Snippet } from 'svelte';
  import LanguageSelect from '../ui/LanguageSelect.svelte';

  const { children }: { children?: Snippet } = $props();
</script>

<header class="cloth hem">
  <div>
    <a href="/"><img src={icon} alt="" width="30" height="30" /> Eléwénjewé</a>
    <LanguageSelect />
    {@render children?.()}
  </div>
</header>

<style>
  div {
    display: flex;
    align-items: center;
    max-width: 62rem;
    margin: auto;
    padding: 0.375rem 0.375rem 0.375rem 1rem;
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: var(--target);
    margin-right: auto;
    color: inherit;
    font: 700 1.1875rem var(--serif);
    text-decoration: none;
  }
</style>
