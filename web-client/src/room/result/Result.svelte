<script lang="ts">
  import { onMount } from 'svelte';
  import type { Game, Player } from '../../games/contract';
  import type { AnyOutcome, RoomView } from '../../generated/protocol';
  import { SHOWCASE } from '../../home/showcase';
  import { count, resultOf } from '../../ladder/standing';
  import { gameInfo } from '../../lib/game-info.svelte';
  import { sound } from '../../lib/sound';
  import { standings } from '../../results/standings';
  import { ending, headline } from '../../results/words';
  import { t as common } from '../../strings';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Later from '../Later.svelte';
  import type { Local } from '../local';
  import type { Match } from '../match.svelte';
  import { memberName } from '../names';
  import Log from '../news/Log.svelte';
  import Rematch from './Rematch.svelte';
  import SafetyOffer from './SafetyOffer.svelte';
  import Series from './Series.svelte';
  import type { Session } from '../session.svelte';
  import ShareResult from './ShareResult.svelte';
  import { isAnother } from '../tabs';
  import Tally from './Tally.svelte';
  import { t } from './strings';

  interface Props {
    session: Session;
    room: RoomView;
    match: Match;
    game: Game;
    players: Player[];
    result: AnyOutcome;
    /** Out of the way, so that the last position can be seen. */
    folded: boolean;
    onfold: (folded: boolean) => void;
    onlobby: () => void;
    local?: Local | undefined;
  }

  const { session, room, match, game, players, result, folded, onfold, onlobby, local }: Props =
    $props();
  const nameOf = (seat: number) => players[seat]?.name ?? '';
  const record = $derived(`/api/v1/matches/${match.id}/record`);
  const resigned = $derived(match.counted ? [] : game.resigned(match.view));
  const mySeat = $derived(match.seats.findIndex((id) => id === session.you.member));

  const won = $derived(result.winners.length === 1 && result.winners[0] === mySeat);

  const { scores } = $derived(match.counted ?? result);
  const ended = $derived({
    names: players.map(({ name }) => name),
    scores,
    winners: result.winners,
    conclusion: match.conclusion,
  });
  /** Every page names the players, so only a reader with no name is "you". */
  const reader = $derived(session.me?.name ? null : mySeat);
  let sharing = $state(false);

  function focus(heading: HTMLElement) {
    if (!(document.activeElement instanceof HTMLInputElement)) heading.focus();
  }

  onMount(() => sound('end'));

  $effect(() => {
    const level = mySeat >= 0 && players.length === 2 && players[1 - mySeat]?.bot;
    const levels = level && gameInfo(room.settings.game)?.bots;
    // The analysis board starts matches on this device from any position, even a won one.
    if (!level || !levels || (local && game.isSetUp?.(match.rules))) return;
    const outcome = resultOf(result.winners.includes(mySeat), result.winners.includes(1 - mySeat));
    count(room.settings.game, levels, { id: match.id, level, result: outcome });
  });
</script>

{#if folded}
  <div class="folded">
    <Button kind="gold" icon="cup" onclick={() => onfold(false)}>{common.result}</Button>
  </div>
{:else}
  <div class="veil">
    <section aria-label={common.result}>
      <div class="head cloth">
        {#if won}<span class="cup"><Icon name="cup" size={26} /></span>{/if}
        <div class="verdict">
          <h2 tabindex="-1" {@attach focus}>{headline(ended, reader)}</h2>
          <p>{ending(ended, reader)}</p>
        </div>
        <Button kind="quiet" icon="close" label={t.seeBoard} onclick={() => onfold(true)} />
      </div>
      <div class="body stack">
        <Series {room} />
        {#if scores.length > 0}
          <ol class="plain">
            {#each standings(scores, result.winners, resigned) as { seat, score, place } (seat)}
              <li class={{ mine: seat === mySeat }}>
                <span class={['place', { first: result.winners.includes(seat) }]}>{place}</span>
                <span class="name">
                  {nameOf(seat)}
                </span>
                <b>{score}</b>
              </li>
            {/each}
          </ol>
        {/if}
        {#if room.settings.rated && mySeat >= 0}
          {#key match.counted}<Later
              from={() => import('../../ratings/Change.svelte')}
              props={{ id: match.id }}
            />{/key}
        {/if}
        {#if local}
          <div class="row">{@render local.links(match.id)}</div>
        {:else}
          <div class="row">
            <Button kind="quiet" icon="share" onclick={() => (sharing = true)}>
              {common.share}
            </Button>
            <Button kind="quiet" icon="eye" href="/m/{match.id}">{common.review}</Button>
            {#if room.club}
              <Button kind="quiet" icon="people" href="/c/{room.club}">{t.club}</Button>
            {/if}
            <Button kind="quiet" icon="download" href={record} download="">{t.record}</Button>
            {#each SHOWCASE[room.settings.game].formats as format (format)}
              <Button kind="quiet" icon="download" href="{record}?format={format}" download="">
                {format.toUpperCase()}
              </Button>
            {/each}
          </div>
          {#if mySeat >= 0 && !isAnother(session.code)}<SafetyOffer match={match.id} />{/if}
        {/if}
        <!-- It explains the game's own result. -->
        {#if !match.counted}
          <game.Summary
            rules={match.rules}
            view={match.view}
            history={match.history}
            outcome={result}
            {players}
          />
        {/if}
        <Log {room} {match} />
        <Tally {room} />
      </div>
      {#if room.tournament}
        <div class="onward stack">
          <Button kind="primary" icon="cup" href="/t/{room.tournament.id}">
            {common.backToTournament}
          </Button>
        </div>
      {:else if room.pool}
        <Later
          from={() => import('../../pools/Onward.svelte')}
          props={{ room, match, seat: mySeat }}
        />
      {:else if local?.onward}
        <div class="onward stack">{@render local.onward()}</div>
      {:else}
        <Rematch {session} {room} {game} {won} {onlobby} />
      {/if}
    </section>
  </div>
{/if}
{#if sharing}
  <ShareResult
    id={match.id}
    game={SHOWCASE[room.settings.game].title}
    ended={{ ...ended, names: match.seats.map((id) => memberName(room, id)) }}
    onclose={() => (sharing = false)}
  />
{/if}

<style>
  .folded {
    display: grid;
    justify-content: center;
    padding: 0.25rem;
    background: var(--cloth-deep);
  }

  .veil {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0.625rem;
    background: #080a1e99;
  }

  section {
    display: flex;
    flex-direction: column;
    width: min(100%, 27rem);
    max-height: 100%;
    overflow: hidden;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow:
      0 0 0 1px #fff3,
      0 12px 40px #0008;
    animation: arrive 0.35s var(--ease);
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: clamp(0.25rem, 3 * var(--cqh) - 0.5rem, 1.25rem) 0.5rem;
    border-bottom: 3px solid var(--gold);
  }

  .cup {
    display: flex;
    margin-left: 0.5rem;
    padding: 0.5rem;
    border-radius: 50%;
    outline: 2px dotted var(--gold);
    outline-offset: 2px;
    background: var(--gold);
    color: var(--on-gold);
    animation: crown 0.7s var(--ease);
  }

  .verdict {
    flex: 1;
    min-width: 0;
    padding-left: 0.75rem;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: clamp(1.125rem, 6 * var(--cqw), 1.5rem);
  }

  .body {
    --gap: 0.5rem;

    padding: 0.75rem 1rem;
    overflow-y: auto;
  }

  .onward {
    padding: 0.75rem 1rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    padding: 0.25rem 0.5rem;
    border-radius: var(--radius);
  }

  .mine {
    background: var(--tint);
  }

  .place {
    flex: 0 0 1.75rem;
    border-radius: 50%;
    font-weight: 700;
    line-height: 1.75rem;
    text-align: center;
  }

  .first {
    background: var(--gold);
    color: var(--on-gold);
  }

  .name {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  b {
    font: 700 1.375rem var(--serif);
  }

  .row {
    justify-content: space-evenly;
    gap: 0;
    border-block: 1px solid var(--line);
    color: var(--primary);
    font-size: 0.875rem;
  }

  .row > :global(*) {
    gap: 0.25rem;
    padding-inline: 0.25rem;
  }

  /* Sideways, the buttons stand beside the scores. */
  :global(:where([data-fits~='stage-flat'])) section {
    display: grid;
    grid-template: 'head body' minmax(0, 1fr) 'again body' auto / 1fr 1fr;
    width: min(100%, 44rem);
  }

  :global(:where([data-fits~='stage-flat'])) .body {
    grid-area: body;
  }

  @keyframes crown {
    from {
      transform: scale(0) rotate(-120deg);
    }
  }

  @keyframes arrive {
    from {
      transform: scale(0.94);
    }
  }
</style>
