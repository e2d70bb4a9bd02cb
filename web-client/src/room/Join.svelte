<!-- From link to seat: a name and a tap. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { loadGame } from '../games';
  import type { RoomView } from '../generated/protocol';
  import GamePicture from '../home/GamePicture.svelte';
  import Masthead from '../home/Masthead.svelte';
  import { SHOWCASE } from '../home/showcase';
  import { gameInfo } from '../lib/game-info.svelte';
  import { savedName } from '../lib/identity';
  import { t } from '../strings';
  import Button from '../ui/Button.svelte';
  import Claim from './Claim.svelte';
  import JoinForm from './JoinForm.svelte';
  import LinkState from './LinkState.svelte';
  import { memberName, seated } from './names';
  import type { Session } from './session.svelte';
  import { isAnother } from './tabs';

  const { session, room, onwatch }: { session: Session; room: RoomView; onwatch: () => void } =
    $props();
  const { game } = $derived(room.settings);
  const { title } = $derived(SHOWCASE[game]);
  const host = $derived(room.members.find(({ id }) => id === room.host)?.name);
  const heading = $derived(host ? t.invitedBy(host, title) : t.invited(title));
  const names = $derived(seated(room).map(({ id }) => memberName(room, id)));

  const full = $derived(names.length === gameInfo(game)?.max_seats);

  onMount(() => void loadGame(game).catch(() => undefined));
</script>

<svelte:head><title>{heading}</title></svelte:head>

<Masthead />
<main class="stack" tabindex="-1">
  <div class="panel">
    <GamePicture {game} />
    <div class="stack">
      <h1>{heading}</h1>
      <p class="muted">{t.games[game].pitch}</p>
      {#if names.length > 1}<p class="muted">{t.atTheTable(names.join(', '))}</p>{/if}
      {#if room.locked}
        <p>{t.problems.locked}</p>
      {:else}
        {#if full}<p>{t.joinFull}</p>{:else if session.playing}<p>{t.joinLater}</p>{/if}
        {#if !room.tournament}
          <JoinForm
            {session}
            name={isAnother(session.code) ? '' : savedName()}
            action={full ? t.join : t.takeSeat}
          />
        {/if}
        <div class="row">
          <Button kind="quiet" icon="eye" onclick={onwatch}>{t.justWatch}</Button>
          <Button kind="quiet" icon="book" href="/learn/{game}" target="_blank">{t.learn}</Button>
        </div>
      {/if}
    </div>
  </div>
  {#if !room.tournament}<Claim {session} {room} />{/if}
</main>
<LinkState {session} />

<style>
  main {
    max-width: 28rem;
    margin: auto;
    padding: clamp(1rem, 20vh - 7rem, 4rem) 1rem 2rem;
  }

  .panel {
    display: grid;
    padding: 0;
    overflow: hidden;
    box-shadow: var(--shadow);
  }

  .panel > .stack {
    padding: 1rem 1rem 0.5rem;
  }

  h1 {
    font-size: 1.375rem;
  }

  .row {
    justify-content: space-evenly;
    gap: 0;
    color: var(--primary);
    font-size: 0.875rem;
  }

  .row > :global(*) {
    padding-inline: 0.5rem;
  }

  @media (max-height: 30rem) and (min-width: 36rem) {
    main {
      max-width: 50rem;
      padding-top: 0.5rem;
    }

    .panel > .stack {
      --gap: 0.375rem;
      padding-top: 0.625rem;
    }

    .panel {
      grid-template-columns: 1fr 2fr;
    }
  }
</style>
