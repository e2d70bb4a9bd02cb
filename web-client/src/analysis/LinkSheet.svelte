<script lang="ts">
  import { toast } from '../lib/notices.svelte';
  import { t as common } from '../strings';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/copy';
  import ShareLink from '../ui/ShareLink.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { t } from './strings';
  import type { Study } from './study.svelte';

  const { study, onclose }: { study: Study; onclose: () => void } = $props();
  const { fen } = $derived(study.shown.sight);
  let field = $state<HTMLInputElement>();

  const copy = async () => toast((await copyText(fen, field)) ? common.copied : common.copyByHand);
</script>

<Sheet title={t.link} {onclose}>
  <p class="muted">{t.linkHolds}</p>
  <ShareLink path={study.link} message={t.title} />
  <label class="stack">
    <b>{t.fen}</b>
    <input bind:this={field} readonly value={fen} onfocus={() => field?.select()} />
  </label>
  <Button icon="copy" onclick={copy}>{t.copyFen}</Button>
</Sheet>
