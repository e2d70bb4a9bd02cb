<!-- Bots can cheat only where players may accuse them. -->
<script lang="ts">
  import type { Settings } from '../generated/protocol';
  import { t } from '../strings';
  import Toggle from '../ui/Toggle.svelte';

  const { settings, onchange }: { settings: Settings; onchange: (settings: Settings) => void } =
    $props();
</script>

{#if settings.rules && 'referee' in settings.rules && settings.rules.referee === 'challenge'}
  <Toggle
    label={t.trickyBots}
    hint={t.trickyHint}
    checked={settings.tricky_bots ?? false}
    onchange={(tricky_bots) => onchange({ ...settings, tricky_bots })}
  />
{/if}
