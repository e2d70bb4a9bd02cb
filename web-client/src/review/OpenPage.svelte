<!-- A match from a file, which may hold several. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { loadForReplay, type ReplayedGame } from '../games/replay';
  import type { MatchInFile, OpenedFile, Replay } from '../generated/protocol';
  import { t as home } from '../home/strings';
  import { api, Refused } from '../lib/api';
  import { closeOnBack } from '../lib/router.svelte';
  import { explain } from '../strings/problems';
  import Button from '../ui/Button.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import Page from '../ui/Page.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import Collection, { PAGE } from './Collection.svelte';
  import FileFault from './FileFault.svelte';
  import { catchFocus } from './focus';
  import { AS_CHANGES, withFrames } from './frames';
  import { type Fault, whyRefused } from './refusal';
  import Review from './Review.svelte';
  import { t } from './strings';

  const MOST_BYTES = 2 * 1024 * 1024;

  let collection = $state.raw<{ file: Blob; listing: MatchInFile[] }>();
  let shown = $state.raw<{ replay: Replay; game: ReplayedGame }>();
  let fault = $state.raw<Fault>();
  let chosen = $state<number>();
  let typed = $state('');
  let most = $state(PAGE);
  let pasted = $state('');
  let busy = $state(false);

  async function open(file: Blob, index?: number) {
    if (busy) return;
    fault = file.size > MOST_BYTES ? { text: t.tooLarge } : undefined;
    if (fault) return;
    busy = true;
    try {
      const bytes = index === undefined ? undefined : collection?.listing[index]?.bytes;
      const query = AS_CHANGES + (index === undefined || bytes ? '' : `&index=${index}`);
      const body = bytes ? file.slice(...bytes) : file;
      const { listing = [], replay } = await api<OpenedFile>(`/replays?${query}`, { body });
      if (index === undefined && listing.length > 1) collection = { file, listing };
      else shown = { replay: withFrames(replay), game: await loadForReplay(replay.record.game) };
    } catch (failure) {
      const isBad = failure instanceof Refused && failure.problem.code === 'bad_file';
      const text = isBad && collection ? t.matchUnreadable : explain(failure);
      fault = { text, ...(isBad && whyRefused(failure.problem)) };
    }
    chosen = index;
    busy = false;
  }

  // Leaving the page would lose the file, so Back leads from a match to its list.
  $effect(() => (collection && shown ? closeOnBack(() => (shown = undefined)) : undefined));

  function close() {
    collection = shown = fault = chosen = undefined;
    typed = '';
    most = PAGE;
  }
</script>

{#if shown}
  <Review {...shown} onlist={collection && (() => (shown = undefined))} onclose={close} />
{:else if collection}
  {const { file, listing } = $derived(collection)}
  <Page title={t.matchesInFile}>
    {#snippet actions()}
      <Button kind="quiet" icon="upload" label={t.anotherFile} onclick={close} />
    {/snippet}
    <div
      class="stack"
      aria-busy={busy}
      {@attach (list) => {
        if (untrack(() => chosen) === undefined) catchFocus(list.closest('main'));
      }}
    >
      <FileFault {fault} />
      <Collection
        {listing}
        bind:typed
        bind:most
        last={chosen}
        onchoose={(index) => open(file, index)}
      />
    </div>
    {#if busy}<div class="waiting"><Spinner /></div>{/if}
  </Page>
{:else}
  <Page title={home.openRecord}>
    <div class="panel stack" {@attach (panel) => catchFocus(panel.closest('main'))}>
      <p>{t.openHint}</p>
      <FileButton label={t.chooseFile} onfile={open} />
      <FileFault {fault} />
      <label class="stack">
        <b>{t.orPaste}</b>
        <textarea bind:value={pasted} rows="4" spellcheck="false" placeholder="1. F f 2. B e"
        ></textarea>
      </label>
      <Button
        kind="primary"
        disabled={busy || !pasted.trim()}
        onclick={() => open(new Blob([pasted]))}
      >
        {t.open}
      </Button>
      <p class="muted">{t.notKept}</p>
    </div>
    {#if busy}<Spinner />{/if}
  </Page>
{/if}

<style>
  .panel {
    --drop-height: 7rem;
  }

  /* The chosen match may be far down the list. */
  .waiting {
    position: fixed;
    inset: 40% 0 auto;
    pointer-events: none;
  }
</style>
