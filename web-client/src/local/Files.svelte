<!-- A button for each format in which a match of this device can be saved. -->
<script lang="ts">
  import { exportRecord } from '../engine/requests/export';
  import type { GameKind } from '../generated/protocol';
  import { SHOWCASE } from '../home/showcase';
  import { toast } from '../lib/notices.svelte';
  import { saveFile } from '../tournaments/download';
  import Button from '../ui/Button.svelte';
  import { explainLocal } from './failures';
  import { findRecord } from './store';
  import { t } from './strings';

  /** A result has room for fewer, as on the server. */
  const { id, game, brief }: { id: string; game: GameKind; brief?: boolean } = $props();
  const formats = $derived(['json', ...(brief ? [] : ['csv']), ...SHOWCASE[game].formats]);

  async function save(format: string) {
    try {
      const record = await findRecord(id);
      if (!record) return toast(t.notHere);
      saveFile(`${game}-${id}.${format}`, new Blob([await exportRecord(record, format)]));
    } catch (failure) {
      toast(explainLocal(failure));
    }
  }
</script>

{#each formats as format (format)}
  <Button kind={brief ? 'quiet' : 'plain'} icon="download" onclick={() => save(format)}>
    {format.toUpperCase()}
  </Button>
{/each}
