<!-- The analysis board for Awèlé, or the replay of its main line while the coach is asked. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { writeStudy } from '../engine/requests/analysis';
  import { replayRecord } from '../engine/requests/replay';
  import { loadForReplay, type ReplayedGame } from '../games/replay';
  import type { Replay } from '../generated/protocol';
  import { toast } from '../lib/notices.svelte';
  import { closeOnBack } from '../lib/router.svelte';
  import FileFault from '../review/FileFault.svelte';
  import { withFrames } from '../review/frames';
  import { explain } from '../strings/problems';
  import Button from '../ui/Button.svelte';
  import Load from '../ui/Load.svelte';
  import Notice from '../ui/Notice.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import Desk from './Desk.svelte';
  import { movesUpTo } from './handover';
  import { fromAddress, fromText } from './opening';
  import { t } from './strings';
  import type { Study } from './study.svelte';
  import { lineAfter } from './tree';
  import { whyUnreadable } from './words';

  let study = $state.raw<Study>();
  let coached = $state.raw<{ replay: Replay; game: ReplayedGame }>();
  let failure = $state.raw<unknown>();

  async function open(opening: Promise<Study>) {
    try {
      study = await opening;
    } catch (thrown) {
      failure = thrown;
    }
  }

  async function coach({ work, names }: Study) {
    try {
      const { record } = await writeStudy(work);
      coached = {
        replay: withFrames(await replayRecord({ ...record, players: names })),
        game: await loadForReplay('awele'),
      };
    } catch (thrown) {
      toast(explain(thrown));
    }
  }

  const toBoard = () => (coached = undefined);

  function leaveCoach(frame: number) {
    const moves = coached ? movesUpTo(coached.replay.record, frame) : 0;
    study?.go(lineAfter(study.tree, null)[moves - 1] ?? null);
    toBoard();
  }

  onMount(() => void open(fromAddress()));
  $effect(() => (coached ? closeOnBack(toBoard) : undefined));
</script>

{#if coached}
  {const shown = $derived(coached)}
  <Load from={() => import('../review/Review.svelte')}>
    {#snippet children({ default: Review })}
      <Review {...shown} study={{ back: [toBoard, t.title], onanalyse: leaveCoach }} />
    {/snippet}
  </Load>
{:else if study}
  {#key study}
    <Desk {study} onopen={(other) => (study = other)} oncoach={coach} />
  {/key}
{:else if failure}
  {const { text, ...why } = $derived(whyUnreadable(failure))}
  <Notice {text}>
    <FileFault fault={why} />
    <Button kind="primary" onclick={() => open(fromText(''))}>{t.newBoard}</Button>
  </Notice>
{:else}
  <Spinner />
{/if}
