<!-- "Keep for offline". Browsers allow it only over https and on the server's own machine. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../home/strings';
  import Button from '../ui/Button.svelte';
  import { keeping } from './keeping.svelte';

  const size = document.querySelector<HTMLMetaElement>('meta[name=offline-kb]')?.content;
  const { kept, done, failure } = $derived(keeping);

  onMount(() => keeping.renew());
</script>

{#if size && 'serviceWorker' in navigator}
  <div class="stack">
    <!-- These come first, since the button may be the last thing on screen. -->
    {#if done !== null}<progress value={done} aria-label={t.keeping}></progress>{/if}
    <p class={{ muted: true, error: failure }} role="status">
      {#if failure}{t[failure]}{:else if done !== null}{t.keeping}{:else if kept}{t.kept}{/if}
    </p>
    <Button
      icon={kept ? 'close' : 'download'}
      disabled={done !== null}
      onclick={() => (kept ? keeping.forget() : keeping.keep())}
    >
      {kept ? t.forget : t.keep(Number(size))}
    </Button>
  </div>
{/if}

<style>
  div {
    --gap: 0.25rem;
    font-size: 0.875rem;
    text-align: center;
  }

  progress {
    width: 100%;
    accent-color: var(--primary);
  }
</style>
