<script lang="ts">
  import type { GameInfo, Level, RoomView } from '../generated/protocol';
  import TrickyToggle from '../setup/TrickyToggle.svelte';
  import { t } from '../strings';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Later from './Later.svelte';
  import { inSeries, seatsHeld } from './lineup';
  import LockToggle from './LockToggle.svelte';
  import { isArranged, present, seated } from './names';
  import People from './People.svelte';
  import type { Session } from './session.svelte';

  const { session, room, info }: { session: Session; room: RoomView; info: GameInfo | undefined } =
    $props();
  const players = $derived(seated(room));
  const onlookers = $derived(present(room).filter((member) => !member.seated));
  const free = $derived(
    info !== undefined && seatsHeld(room) < info.max_seats && !isArranged(room),
  );
  let choosingBot = $state(false);

  function addBot(level: Level) {
    choosingBot = false;
    void session.command({ type: 'add_bot', level });
  }
</script>

<div class="row heading">
  <h2>{t.players}</h2>
  {#if info && !isArranged(room)}
    <span class="row muted" role="status">
      <span class="dots">
        {#each { length: info.max_seats }, dot (dot)}<i class={{ taken: dot < players.length }}
          ></i>{/each}
      </span>
      {t.seatsTaken(players.length, info.max_seats)}
    </span>
  {/if}
</div>
<People {session} {room} members={players} />
{#if free && session.me && !session.me.seated && !session.me.queued}
  <Button kind="primary" onclick={() => session.command({ type: 'sit', seated: true })}>
    {t.takeSeat}
  </Button>
{/if}
{#if free && session.isHost && !inSeries(room) && !room.settings.rated}
  <Button icon="bot" onclick={() => (choosingBot = true)}>{t.addBot}</Button>
{/if}
{#if onlookers.length > 0}
  <h3>{t.spectators}</h3>
  <People {session} {room} members={onlookers} />
{/if}
{#if room.played > 0}<Later from={() => import('./result/Evening.svelte')} props={{ room }} />{/if}
{#if session.isHost}<LockToggle {session} {room} />{/if}

{#if choosingBot}
  <Sheet title={t.addBot} onclose={() => (choosingBot = false)}>
    <Later
      from={() => import('../ladder/Levels.svelte')}
      props={{ game: room.settings.game, levels: info?.bots ?? [], onchoose: addBot }}
    />
    <TrickyToggle
      settings={room.settings}
      onchange={(settings) => session.command({ type: 'configure', settings })}
    />
  </Sheet>
{/if}

<style>
  .heading {
    justify-content: space-between;
    margin-bottom: -0.25rem;
  }

  .dots {
    display: flex;
    gap: 3px;
  }

  i {
    width: 9px;
    height: 9px;
    border: 1px solid var(--edge);
    border-radius: 50%;
  }

  .taken {
    border-color: var(--primary);
    background: var(--primary);
  }
</style>
