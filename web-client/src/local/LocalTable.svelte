<!-- The frame round a table on this device, which has no lobby, chat or invitation. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Game } from '../games/contract';
  import { SHOWCASE } from '../home/showcase';
  import { measure } from '../lib/measure';
  import { navigate } from '../lib/router.svelte';
  import Bar from '../room/Bar.svelte';
  import { inSeries } from '../room/lineup';
  import RuleChips from '../room/RuleChips.svelte';
  import { STAGE_SHAPES } from '../room/stage';
  import Table from '../room/Table.svelte';
  import { t as common } from '../strings';
  import Button from '../ui/Button.svelte';
  import Load from '../ui/Load.svelte';
  import Notice from '../ui/Notice.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { holdUpdates } from '../update/update';
  import Cover from './Cover.svelte';
  import { explainLocal } from './failures';
  import Files from './Files.svelte';
  import LocalMenu from './LocalMenu.svelte';
  import { Sitting } from './sitting.svelte';
  import { type LocalTable, Overtaken } from './store';
  import { t } from './strings';

  const { table, game }: { table: LocalTable; game: Game } = $props();
  const sitting = untrack(() => new Sitting(table, game));
  const { title, hands } = untrack(() => SHOWCASE[table.game]);
  /** Until a hand's first snapshot, the table that all may see stays on screen. */
  const session = $derived(
    sitting.hand?.session.match && !sitting.mustCover ? sitting.hand.session : sitting.common,
  );
  const { room, match } = $derived(session);
  const isCommon = $derived(sitting.shared && session === sitting.common);
  let sheet = $state<'menu' | 'rules' | 'chat' | null>(null);
  const close = () => (sheet = null);
  const newTable = () => navigate(`/local/new/${table.game}`);

  /** Where nothing is hidden, the one board goes to whoever must answer or move. */
  const board = $derived.by(() => {
    if (!sitting.shared) return undefined;
    // The pause after a scoop has no end to count down to.
    if (!isCommon) return { hold: null };
    if (hands || !match || match.result) return { shared: true, hold: null };
    const seat = game.answering?.(match.view) ?? sitting.mover;
    return { shared: true, seat, controls: seat === null ? undefined : sitting.controls(seat) };
  });

  $effect.pre(() => {
    if (sitting.mustCover) untrack(() => sitting.cover());
  });

  $effect(() => {
    if (sitting.common.match) untrack(() => sitting.recallOpenPlay());
  });

  $effect(() => (sitting.common.playing && !sitting.failure ? holdUpdates() : undefined));
  onDestroy(() => sitting.close());
</script>

<!-- A phone that is put down may be picked up by anyone. -->
<svelte:document onvisibilitychange={() => document.hidden && sitting.cover()} />

{#snippet links(id: string)}
  <Button kind="quiet" icon="eye" href="/local/m/{id}">{common.review}</Button>
  <Files {id} game={table.game} brief />
{/snippet}

{#snippet onward()}
  <Button kind="primary" onclick={() => sitting.common.command({ type: 'start' })}>
    {room && inSeries(room) ? common.nextMatch : t.again}
  </Button>
  <Button onclick={newTable}>{t.otherPlayers}</Button>
{/snippet}

{#if sitting.failure}
  <Notice text={explainLocal(sitting.failure)}>
    <Button kind="primary" onclick={() => location.reload()}>
      {sitting.failure instanceof Overtaken ? t.goOn : common.retry}
    </Button>
  </Notice>
{:else if room && match}
  <div class="local">
    <Bar {session} {room} chat={false} reading={false} onopen={(chosen) => (sheet = chosen)} />
    <main tabindex="-1">
      <div class="stage" {@attach measure(STAGE_SHAPES)}>
        {#key session}
          <Table
            {session}
            {room}
            {match}
            {game}
            onlobby={newTable}
            local={{ board, links, onward: sitting.shared ? onward : undefined }}
          />
        {/key}
      </div>
      {#if isCommon && hands && !match.result}<Cover {sitting} {room} {match} />{/if}
    </main>
  </div>
  {#if sheet === 'menu'}
    <Sheet title={common.menu} onclose={close}>
      <LocalMenu {sitting} {room} {match} onclose={close} />
    </Sheet>
  {:else if sheet === 'rules'}
    <Sheet title={common.rulesOf(title)} onclose={close}>
      <RuleChips settings={room.settings} aids={session.aids} game={Promise.resolve(game)} />
      <Load from={game.rulesSheet}>
        {#snippet children({ default: Rules })}<Rules rules={match.rules} />{/snippet}
      </Load>
    </Sheet>
  {/if}
{:else}
  <Spinner />
{/if}

<style>
  .local,
  main,
  .stage {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .local {
    position: fixed;
    inset: 0;
  }

  .stage {
    position: relative;
    isolation: isolate;
  }

  @media (orientation: landscape) and (max-height: 30rem) {
    .local {
      flex-direction: row;
    }
  }
</style>
