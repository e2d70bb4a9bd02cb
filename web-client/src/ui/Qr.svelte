<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  const code = $derived(encode(text, { border: 3, ecc: 'M' }));
  const path = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label}><path d={path} /></svg>

<style>
  svg {
    display: block;
    width: min(100%, 13rem);
    margin: auto;
    border-radius: var(--radius);
    background: #fff;
    fill: #161e52;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
