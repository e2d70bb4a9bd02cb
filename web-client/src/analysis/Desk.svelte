<!-- One board, with its values, its moves and its tools. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { writeStudy } from '../engine/requests/analysis';
  import { toast } from '../lib/notices.svelte';
  import { catchFocus } from '../review/focus';
  import { explain } from '../strings/problems';
  import { saveFile } from '../tournaments/download';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { keepInAddress } from './address.svelte';
  import Annotation from './Annotation.svelte';
  import ImportSheet from './ImportSheet.svelte';
  import Lines from './Lines.svelte';
  import LinkSheet from './LinkSheet.svelte';
  import Moves from './Moves.svelte';
  import PlayOnSheet from './PlayOnSheet.svelte';
  import SetUpSheet from './SetUpSheet.svelte';
  import { keyOf } from './shelf';
  import ShelfSheet from './ShelfSheet.svelte';
  import Steps from './Steps.svelte';
  import { t } from './strings';
  import type { Study } from './study.svelte';
  import StudyBoard from './StudyBoard.svelte';
  import { Thinker } from './thinker.svelte';

  interface Props {
    study: Study;
    onopen: (other: Study) => void;
    oncoach: (study: Study) => void;
  }

  const { study: given, onopen, oncoach }: Props = $props();
  // The page mounts a new desk for another board.
  const study = untrack(() => given);
  const thinker = new Thinker(() => study.place);
  let near = $state(0);
  let sheet = $state<'link' | 'import' | 'set-up' | 'play-on' | 'shelf'>();

  const onclose = () => (sheet = undefined);

  async function download() {
    try {
      saveFile('analysis.ogn', new Blob([(await writeStudy(study.work)).ogn]));
    } catch (failure) {
      toast(explain(failure));
    }
  }

  function onstorage({ key }: StorageEvent) {
    if (key?.endsWith(keyOf(study.id))) study.reread();
  }

  keepInAddress(study);
  onMount(() => {
    catchFocus(document.querySelector('main'));
    scrollTo(0, 0);
  });
</script>

<svelte:window {onstorage} />

<Page title={t.title} wide>
  {#snippet actions()}
    <Button kind="quiet" icon="share" label={t.link} onclick={() => (sheet = 'link')} />
    <Button kind="quiet" icon="menu" label={t.boards} onclick={() => (sheet = 'shelf')} />
  {/snippet}
  <div class="desk">
    <div class="table">
      {#key study.take}<StudyBoard {study} analysis={thinker.analysis} {near} />{/key}
      <Steps {study} onturn={() => (near = 1 - near)} />
    </div>
    <div class="stack">
      {#if !study.isSaved}<p class="error" role="alert">{t.noRoom}</p>{/if}
      <Moves {study} />
      <Lines {study} {thinker} />
      <Annotation {study} />
      <div class="tools">
        <Button
          icon="bot"
          disabled={Boolean(study.shown.sight.view.ending)}
          onclick={() => (sheet = 'play-on')}
        >
          {t.playOn}
        </Button>
        <Button
          icon="hint"
          disabled={study.tree.branches.length === 0}
          onclick={() => oncoach(study)}
        >
          {t.coach}
        </Button>
        <Button icon="settings" onclick={() => (sheet = 'set-up')}>{t.setUp}</Button>
        <Button icon="upload" onclick={() => (sheet = 'import')}>{t.import}</Button>
        <Button icon="download" onclick={download}>{t.export}</Button>
      </div>
    </div>
  </div>
</Page>

{#if sheet === 'link'}
  <LinkSheet {study} {onclose} />
{:else if sheet === 'import'}
  <ImportSheet {onopen} {onclose} />
{:else if sheet === 'set-up'}
  <SetUpSheet {study} {onopen} {onclose} />
{:else if sheet === 'play-on'}
  <PlayOnSheet {study} {onclose} />
{:else if sheet === 'shelf'}
  <ShelfSheet current={study.id} {onopen} {onclose} />
{/if}

<style>
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem 1.25rem;
  }

  .table {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: clamp(20rem, 62vw + 10rem, 30rem);
    margin: -1rem -1rem 0;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .tools {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
    font-size: 0.875rem;
  }

  .tools > :global(:first-child) {
    grid-column: span 2;
  }

  @media (orientation: landscape) and (min-width: 40rem) {
    .desk {
      grid-template-columns: minmax(0, 1fr) clamp(17rem, 36vw, 25rem);
    }

    .table {
      position: sticky;
      top: 0.5rem;
      height: clamp(19rem, 100svh - 6rem, 38rem);
      margin: 0;
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: var(--radius-large);
    }
  }

  @media (orientation: landscape) and (min-width: 40rem) and (max-height: 30rem) {
    .table {
      height: max(100svh - 1rem, 19rem);
    }
  }
</style>
