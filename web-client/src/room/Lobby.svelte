<script lang="ts">
  import type { Game } from '../games/contract';
  import type { GameInfo, RoomView } from '../generated/protocol';
  import { SHOWCASE } from '../home/showcase';
  import { serverInfo } from '../lib/api';
  import { t } from '../strings';
  import Button from '../ui/Button.svelte';
  import Agreed from './Agreed.svelte';
  import Invite from './Invite.svelte';
  import { memberName, seated } from './names';
  import Seats from './Seats.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    room: RoomView;
    game: Promise<Game>;
    onrules: () => void;
  }

  const { session, room, game, onrules }: Props = $props();
  let games = $state.raw<GameInfo[]>([]);
  const info = $derived(games.find(({ game }) => game === room.settings.game));
  const needed = $derived(room.settings.series && !room.series ? 3 : (info?.min_seats ?? 2));
  const missing = $derived(needed - seated(room).length);
  const { mayStart } = $derived(session);

  $effect(() => {
    if (session.link !== 'live') return;
    serverInfo().then(
      (server) => (games = server.games),
      () => undefined,
    );
  });
</script>

<svelte:head><title>{t.lobby} · {SHOWCASE[room.settings.game].title}</title></svelte:head>

<div class="scroll">
  <div class="panels">
    {#if !room.tournament}<section class={['panel stack invite', { later: !session.isHost }]}>
        <Invite {room} />
      </section>{/if}
    <section class="panel stack seats"><Seats {session} {room} {info} /></section>
    <section class="panel stack"><Agreed {session} {room} {game} {onrules} /></section>
  </div>
</div>
<div class="start cloth">
  <p role="status">
    {#if room.tournament}
      {t.waitingForStart}
    {:else if missing > 0}
      {t.needMore(missing)}
    {:else if !mayStart}
      {t.waitingForHost(memberName(room, room.host))}
    {/if}
  </p>
  {#if mayStart && missing <= 0}
    <Button kind="gold" icon="play" onclick={() => session.command({ type: 'start' })}>
      {t.start}
    </Button>
  {/if}
</div>

<style>
  .scroll {
    flex: 1;
    overflow-y: auto;
  }

  .panels {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem;
    max-width: 56rem;
    margin: auto;
    padding: 0.75rem;
  }

  .later {
    order: 1;
  }

  .start {
    display: grid;
    place-content: center;
    grid-template-columns: minmax(0, 24rem);
    min-height: 4rem;
    padding: 0.5rem 0.75rem;
    text-align: center;
  }

  @container (min-width: 42rem) {
    .panels {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
      gap: 1rem;
      padding: clamp(0.75rem, 8cqh - 1rem, 3rem) 1rem;
    }

    .seats {
      grid-area: 1 / 1 / 3;
    }
  }
</style>
