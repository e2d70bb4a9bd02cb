<script lang="ts">
  import type { Replay } from '../generated/protocol';
  import Icon from '../ui/Icon.svelte';
  import { t } from './strings';

  const ICONS = {
    this_server: 'check',
    other_key: 'lock',
    unsigned: 'minus',
    broken: 'warning',
  } as const;

  const { replay }: { replay: Replay } = $props();
  const { signature, record } = $derived(replay);
</script>

<p class={{ good: signature === 'this_server', error: signature === 'broken' }}>
  <Icon name={ICONS[signature]} size={20} />
  <span>
    {t.signatures[signature]}
    {#if record.signature && signature !== 'broken'}
      <span class="muted">{t.key} <code>{record.signature.key_id}</code></span>
    {/if}
  </span>
</p>

<style>
  p {
    display: flex;
    gap: 0.5rem;
    font-size: 0.875rem;
  }

  .good {
    color: var(--good);
  }

  .error {
    font-weight: 700;
  }

  .muted {
    display: block;
  }
</style>
