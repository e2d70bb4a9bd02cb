<!-- The organiser's messages to everyone, the latest first. -->
<script lang="ts">
  import type { OrganiserNotice } from '../generated/protocol';
  import { timeOfDay } from '../i18n/format';
  import { t as common } from '../strings';
  import Button from '../ui/Button.svelte';
  import { t } from './strings';

  const { notices }: { notices: OrganiserNotice[] } = $props();
  let all = $state(false);
  const shown = $derived(notices.slice(all ? 0 : -1).reverse());
</script>

{#if notices.length > 0}
  <section class="note" aria-label={common.messages}>
    <ol class="stack" aria-live="polite">
      {#each shown as { at_ms, text } (`${at_ms} ${text}`)}
        <li><span class="muted">{common.organiser} · {timeOfDay(at_ms)}</span><br />{text}</li>
      {/each}
    </ol>
    {#if notices.length > 1}
      <Button
        kind="quiet"
        icon={all ? 'minus' : 'plus'}
        label={t.earlierMessages}
        aria-expanded={all}
        onclick={() => (all = !all)}
      />
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    align-items: start;
  }

  ol {
    flex: 1;
  }
</style>
