<!-- "Keep for offline". Browsers allow it only over https and on the server's own machine. -->
<script lang="ts">
  import { t } from '../home/strings';
  import Button from '../ui/Button.svelte';
  import { isKept } from './kept';

  const size = document.querySelector<HTMLMetaElement>('meta[name=offline-kb]')?.content;
  let kept = $state(isKept());
  /** From 0 to 1, during the download. */
  let done = $state<number | null>(null);
  let failed = $state(false);

  async function toggle() {
    [done, failed] = [kept ? null : 0, false];
    try {
      const { keep, forget } = await import('./keep');
      await (kept ? forget() : keep((share) => (done = done === null ? null : share)));
    } catch {
      failed = true;
    }
    [done, kept] = [null, isKept()];
  }
</script>

{#if size && 'serviceWorker' in navigator}
  <div class="stack">
    <p class={failed ? 'error' : 'muted'} role="status">
      {#if failed}{t.notKept}{:else if kept}{t.kept}{/if}
    </p>
    <Button
      kind={kept ? 'quiet' : 'plain'}
      icon={kept ? 'close' : 'download'}
      disabled={done !== null}
      onclick={toggle}
    >
      {kept ? t.forget : t.keep(Number(size))}
    </Button>
    {#if done !== null}<progress value={done} aria-label={t.keeping}></progress>{/if}
  </div>
{/if}

<style>
  div {
    --gap: 0.25rem;
    text-align: center;
  }

  progress {
    width: 100%;
  }
</style>
