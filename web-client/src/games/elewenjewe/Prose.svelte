<!-- Text whose Yorùbá terms explain themselves on a tap. -->
<script lang="ts">
  import Term from '../../ui/Term.svelte';
  import { t } from './strings';

  const { text }: { text: string } = $props();
  const terms: Record<string, string | undefined> = $derived(t.terms);
  const parts = $derived(text.split(new RegExp(`\\b(${Object.keys(terms).join('|')})\\b`)));
</script>

{#each parts as part, index (index)}
  {#if index % 2}<Term word={part} meaning={terms[part] ?? ''} />{:else}{part}{/if}
{/each}
