<script lang="ts">
  import type { Game } from '../games/contract';
  import type { RoomView } from '../generated/protocol';
  import { SHOWCASE } from '../home/showcase';
  import { withStrings } from '../i18n/catalogue.svelte';
  import { announce } from '../lib/notices.svelte';
  import { sound, vibrate } from '../lib/sound';
  import { keepAwake } from '../lib/wake-lock';
  import { t } from '../strings';
  import { controlsFor } from './controls';
  import Later from './Later.svelte';
  import type { Local } from './local';
  import type { Match } from './match.svelte';
  import { isArranged, playersOf } from './names';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    room: RoomView;
    match: Match;
    game: Game;
    onlobby: () => void;
    local?: Local;
  }

  const { session, room, match, game, onlobby, local }: Props = $props();
  let visibility = $state(document.visibilityState);
  let boardShown = $state(false);

  const seat = $derived(session.you.seat ?? null);
  const { hints, counting } = $derived(session.aids);
  const evening = $derived(
    isArranged(room) || session.slow
      ? undefined
      : match.seats.map((id) => room.members.find((member) => member.id === id)?.wins ?? 0),
  );
  const players = $derived(playersOf(room, match.seats, session.you.member));
  const inPlay = $derived(
    seat !== null && !match.counted && !game.resigned(match.view).includes(seat),
  );
  const controls = $derived(inPlay ? controlsFor(session, match, hints) : undefined);
  const settled = $derived(match.steps.length === 0);
  const result = $derived(settled ? match.result : null);
  const mover = $derived(game.awaited(match.view));
  /** A slow match may wait for someone to see a scoop, even though its player moves again. */
  const awaited = $derived(session.slow ? match.clocks?.running : mover);
  const myTurn = $derived(inPlay && !session.frozen && awaited === seat);
  /** A player who is looking is called once the board has caught up. */
  const due = $derived(myTurn && (settled || visibility === 'hidden') ? match.turn : null);
  const hasNews = $derived(
    match.notes.length + game.resigned(match.view).length > 0 || Boolean(room.previous_settings),
  );
  const loadResult = () => import('./result/Result.svelte');
  let calledAt: number | null = null;

  $effect(() => {
    if (due === null || due === calledAt) return;
    calledAt = due;
    announce(t.yourTurn);
    sound('turn');
    vibrate([60]);
  });

  // Fetched while the last steps are shown. `Later` reports a failure.
  $effect(() => {
    if (match.result) withStrings(loadResult).catch(() => undefined);
    else boardShown = false;
  });

  $effect(() => (session.playing && !session.slow ? keepAwake() : undefined));
</script>

<svelte:document bind:visibilityState={visibility} />
<svelte:head>
  <title>{myTurn ? `● ${t.yourTurn} · ` : ''}{SHOWCASE[room.settings.game].title}</title>
</svelte:head>

<div aria-live="polite">
  {#if hasNews && !match.result}
    {#key match.id}
      <Later from={() => import('./news/News.svelte')} props={{ session, room, match, game }} />
    {/key}
  {/if}
  {#if room.slow_offer}
    <Later from={() => import('./slow/Offer.svelte')} props={{ session, room, inPlay }} />
  {/if}
</div>
{#if session.slow && seat !== null}
  <Later
    from={() => import('./slow/Strip.svelte')}
    props={{ session, match, players, resigned: game.resigned(match.view).includes(seat) }}
  />
{/if}
<div class="board" inert={Boolean(result) && !boardShown}>
  {#key match}
    <game.Board
      rules={match.rules}
      aids={counting}
      view={match.view}
      turn={match.turn}
      history={match.history}
      {seat}
      {players}
      {evening}
      steps={match.steps}
      onstepdone={match.finishStep}
      {controls}
      draft={match.draft}
      frozen={session.frozen}
      stopped={Boolean(match.counted)}
      held={session.held !== null || (mover === seat && awaited !== seat)}
      slow={session.slow}
      clocks={match.clocks}
      hold={match.hold}
      {...local?.board}
    />
  {/key}
</div>
{#if result}
  <Later
    from={loadResult}
    props={{
      session,
      room,
      match,
      game,
      players,
      result,
      folded: boardShown,
      onfold: (folded: boolean) => (boardShown = folded),
      onlobby,
      local,
    }}
  />
{/if}

<style>
  .board {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
    isolation: isolate;
  }
</style>
