<!-- The replay of one match: the table, the means to move through it, and its story beside it. -->
<script lang="ts">
  import { onMount, type Snippet, tick, untrack } from 'svelte';
  import type { ReplayedGame } from '../games/replay';
  import type { CoachingOfAnyAction as Coaching, Replay, TableChat } from '../generated/protocol';
  import { SHOWCASE } from '../home/showcase';
  import { toast } from '../lib/notices.svelte';
  import { navigate } from '../lib/router.svelte';
  import { explain } from '../strings/problems';
  import Button from '../ui/Button.svelte';
  import Load from '../ui/Load.svelte';
  import Page from '../ui/Page.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { readChat } from './chat';
  import Coach from './Coach.svelte';
  import Details from './Details.svelte';
  import { catchFocus } from './focus';
  import Graph from './Graph.svelte';
  import Incidents from './Incidents.svelte';
  import Moment from './Moment.svelte';
  import MoveList from './MoveList.svelte';
  import Outcome from './Outcome.svelte';
  import { Playback } from './playback.svelte';
  import Remarks from './Remarks.svelte';
  import { mistakesOf, standsIn } from './story';
  import { t } from './strings';
  import Talk from './Talk.svelte';
  import Transport from './Transport.svelte';
  import { remarksAt } from './words';

  /** Browsers limit how often the address may change. */
  const ADDRESS_DELAY_MS = 400;

  interface Props {
    game: ReplayedGame;
    replay: Replay;
    /** Left out for a match from a file. */
    id?: string;
    /** For the analysis board's own game, which is coached at once: the ways back to that board. */
    study?: { back: [() => void, label: string]; onanalyse: (frame: number) => void };
    /** For a file: the ways to its list of matches, if it has one, and to another file. */
    onlist?: () => void;
    onclose?: () => void;
    /** For a match of this device: the buttons that save its record. */
    files?: Snippet;
  }

  const { game, replay, id, study, onlist, onclose, files }: Props = $props();
  const playback = untrack(() => {
    const move = Number(/[?&]move=(\d+)/.exec(location.search)?.[1] ?? 0);
    return new Playback(game, () => replay, id ? move : 0);
  });
  let tab = $state<'moves' | 'incidents' | 'chat' | 'coach' | 'details'>(
    untrack(() => (study ? 'coach' : 'moves')),
  );
  /** The seat whose mistakes are being tried again. */
  let practising = $state<number>();
  /** How far down the page was when that began. */
  let leftAt = 0;
  let coaching = $state.raw<Coaching>();
  let chat = $state.raw<TableChat>();
  let sharing = $state(false);
  let table = $state<HTMLElement>();

  const { record } = $derived(replay);
  const { players, sight, advice } = $derived(playback);
  const names = $derived(players.map(({ name }) => name));
  const seated = $derived(
    players.map((player, seat) => ({ ...player, standIn: standsIn(record, seat, playback.at) })),
  );
  const over = $derived(Boolean(record.result ?? playback.replay.counted));
  /** A match that is still being played gets no help. */
  const isLive = $derived(id !== undefined && !over);
  const coached = $derived(!isLive && record.log.length > 0);
  const path = $derived(`/m/${id ?? ''}${playback.wanted ? `?move=${playback.wanted}` : ''}`);
  const scores = $derived(replay.frames.map(({ review }) => game.scores(review)));

  /** On a phone the lists are below the table, and what they choose would go unseen. */
  const reveal = () => table?.scrollIntoView({ block: 'nearest' });

  function analyse() {
    if (study) study.onanalyse(playback.at);
    else game.analyse?.(record, playback.at);
  }

  function practise(seat: number) {
    playback.seek(playback.at);
    leftAt = scrollY;
    practising = seat;
  }

  async function stopPractising() {
    practising = undefined;
    await tick();
    scrollTo(0, leftAt);
    catchFocus(document.querySelector('main'));
  }

  onMount(() => {
    catchFocus(document.querySelector('main'));
    if (!study) reveal();
  });

  // It is read again whenever a live match's record has grown.
  $effect(() => {
    if (!id) return;
    readChat(id, record).then(
      (read) => ([chat, playback.chat] = [read, read?.lines ?? []]),
      (failure: unknown) => toast(explain(failure)),
    );
  });

  $effect(() => {
    if (!id) return;
    const to = path;
    const timer = setTimeout(() => navigate(to, { replace: true }), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if practising !== undefined}
  {const mistakes = $derived(mistakesOf(coaching?.advice ?? [], practising))}
  <Load from={() => import('./practice/Practice.svelte')}>
    {#snippet children({ default: Practice })}<Practice
        {playback}
        {mistakes}
        onclose={stopPractising}
      />{/snippet}
  </Load>
{:else}
  <Page
    title={names.length === 2 ? names.join('\u00a0– ') : SHOWCASE[record.game].title}
    back={study?.back}
    wide
  >
    {#snippet actions()}
      {#if record.tournament && id}
        <Button kind="quiet" icon="cup" label={t.tournament} href="/t/{record.tournament.id}" />
      {/if}
      {#if id}
        <Button kind="quiet" icon="share" label={t.linkToMove} onclick={() => (sharing = true)} />
      {/if}
      {#if onlist}<Button kind="quiet" icon="menu" label={t.matchesInFile} onclick={onlist} />{/if}
      {#if onclose}<Button
          kind="quiet"
          icon="upload"
          label={t.anotherFile}
          onclick={onclose}
        />{/if}
    {/snippet}
    <div class="review">
      <div class={['table', { tall: game.tall, crowded: players.length > 3 }]} bind:this={table}>
        <div class="board">
          {#key playback.take}
            <game.Board
              rules={record.rules}
              aids={over}
              history={playback.historyAt(playback.at)}
              view={sight.view}
              turn={playback.at}
              seat={playback.seat}
              players={seated}
              steps={playback.steps}
              onstepdone={() => (playback.steps = [])}
              events={sight.events}
              review={playback.viewpoint === 'open' ? playback.frame.review : undefined}
              suggestion={advice?.better}
            />
          {/key}
        </div>
        {#if advice || remarksAt(playback.at, playback).length > 0}<div
            class="remarks"
            aria-hidden="true"
          >
            <Remarks {playback} most={1} />
          </div>{/if}
        <div class="controls"><Transport {playback} /></div>
      </div>
      <div class="story stack">
        <Moment {playback} />
        {#if game.analyse && !isLive}<Button icon="hint" onclick={analyse}>{t.analyse}</Button>{/if}
        <Outcome {playback} stored={id !== undefined} />
        <Tabs
          label={t.review}
          tabs={[
            ['moves', t.moves],
            ['incidents', t.incidents, playback.incidents.length],
            ...(chat ? [['chat', t.chat, chat.lines.length] as const] : []),
            ...(coached ? [['coach', t.coach] as const] : []),
            ['details', t.details],
          ]}
          value={tab}
          onchange={(chosen) => (tab = chosen)}
        >
          {#if tab === 'moves'}
            <Graph title={t.scoreGraph} values={scores} {playback} />
            <MoveList {playback} />
          {:else if tab === 'incidents'}
            <Incidents {playback} onchoose={reveal} />
          {:else if tab === 'chat' && chat}
            <Talk {playback} more={chat.more} onchoose={reveal} />
          {:else if tab === 'coach'}
            <Coach
              {playback}
              {id}
              asked={!!study}
              bind:coaching
              onchoose={reveal}
              onpractise={practise}
            />
          {:else}
            <Details {playback} {id} />
            {#if files}<div class="row">{@render files()}</div>{/if}
          {/if}
        </Tabs>
      </div>
    </div>
  </Page>
{/if}

{#if sharing}
  <Sheet title={t.linkToMove} onclose={() => (sharing = false)}>
    <p>{playback.words(playback.at)}</p>
    <ShareLink {path} message={names.join(' – ')} />
  </Sheet>
{/if}

<style>
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem 1.25rem;
  }

  .table {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    /* What lies below peeps out, unless the table needs the room. */
    height: clamp(20rem, 100svh - 6.5rem, 41rem);
    margin: -1rem -1rem 0;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .board {
    min-height: 0;
    isolation: isolate;
  }

  .tall {
    height: clamp(min(100svh, 35rem), 100svh - 6.5rem, 41rem);
  }

  .crowded {
    height: clamp(min(100svh, 35rem), 100svh - 3.5rem, 41rem);
  }

  .remarks {
    padding: 0.375rem 1rem 0;
  }

  .controls {
    position: sticky;
    bottom: 0;
    background: var(--surface);
  }

  @media (orientation: landscape) and (max-height: 30rem) {
    .table {
      height: max(100svh - 3.5rem, 19rem);
    }

    .crowded {
      height: max(100svh, 22.5rem);
    }
  }

  @media (min-width: 56rem) and (min-height: 34rem) {
    .review {
      grid-template-columns: minmax(0, 1fr) 24rem;
    }

    .table {
      position: sticky;
      top: 1rem;
      height: min(100svh - 6.5rem, 50rem);
      margin: 0;
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: var(--radius-large);
    }

    .remarks {
      display: none;
    }
  }
</style>
