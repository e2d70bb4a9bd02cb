<script lang="ts">
  import FileFault from '../review/FileFault.svelte';
  import { t as review } from '../review/strings';
  import Button from '../ui/Button.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { Attempt } from './attempt.svelte';
  import { fromOwnText } from './opening';
  import { t } from './strings';
  import type { Study } from './study.svelte';

  const MOST_BYTES = 2 * 1024 * 1024;
  /** Even in quotes or with a part missing, it is meant as a position and not as moves. */
  const BARE_FEN = /^["“]?((?:\d+-){6,14}\w{0,2})["”]?$/;

  const { onopen, onclose }: { onopen: (study: Study) => void; onclose: () => void } = $props();
  const attempt = new Attempt((study) => onopen(study));
  let pasted = $state('');

  /** Programs on Windows write UTF-16 after a mark, or their own code page. */
  function decoded(bytes: Uint8Array): string {
    const marked = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0];
    try {
      return new TextDecoder(marked ?? 'utf-8', { fatal: true }).decode(bytes);
    } catch {
      return new TextDecoder('windows-1252').decode(bytes);
    }
  }

  async function read(file: Blob) {
    const text = decoded(new Uint8Array(await file.arrayBuffer())).trim();
    if (text) return fromOwnText(text.replace(BARE_FEN, '[FEN "$1"]'));
    attempt.fault = { text: t.unreadable, cause: review.fileCauses.empty };
    return undefined;
  }

  function open(file: Blob) {
    if (file.size > MOST_BYTES) attempt.fault = { text: review.tooLarge };
    else void attempt.open(() => read(file));
  }
</script>

<Sheet title={t.import} {onclose}>
  <label class="stack">
    <b>{t.paste}</b>
    <textarea bind:value={pasted} rows="4" spellcheck="false" placeholder="1. F f (1... a) 2. B"
    ></textarea>
  </label>
  <FileFault fault={attempt.fault} />
  <FileButton label={review.chooseFile} onfile={open} />
  {#snippet footer()}
    <Button
      kind="primary"
      disabled={attempt.busy || !pasted.trim()}
      onclick={() => open(new Blob([pasted]))}
    >
      {review.open}
    </Button>
  {/snippet}
</Sheet>
