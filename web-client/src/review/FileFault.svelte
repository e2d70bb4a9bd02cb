<!-- Why a file was not opened. -->
<script lang="ts">
  import type { Fault } from './refusal';

  const { fault }: { fault: Partial<Fault> | undefined } = $props();
</script>

{#if fault}
  <p class="error" role="alert" {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}>
    <b>{fault.text}</b>
    {fault.cause} <span lang="en">{fault.english}</span>
  </p>
{/if}

<style>
  span {
    display: block;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  span::first-letter {
    text-transform: uppercase;
  }
</style>
