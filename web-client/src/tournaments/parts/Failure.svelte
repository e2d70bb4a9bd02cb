<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#if text}
  <p class="error" role="alert" {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>
    {text}
  </p>
{/if}
