<script lang="ts">
  const { count }: { count?: number } = $props();
</script>

<span aria-hidden="true">
  {#if count !== undefined}<b>{count}</b>{/if}
</span>

<style>
  span {
    display: grid;
    place-items: center;
    width: var(--card-w);
    height: var(--card-h);
    border: 2px solid var(--card);
    border-radius: calc(var(--card-w) * 0.11);
    background: repeating-radial-gradient(circle, #33429e 0 4px, #aab6ee 5px, #33429e 6px);
    box-shadow: 0 1px 3px #0b0e2c66;
  }

  b {
    display: grid;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    background: var(--card);
    color: var(--card-black);
    font-size: 0.875rem;
  }
</style>
