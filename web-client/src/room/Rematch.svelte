<script lang="ts">
  import type { RoomView } from '../generated/protocol';
  import { gameInfo } from '../lib/game-info.svelte';
  import { t } from '../strings';
  import Button from '../ui/Button.svelte';
  import { memberName, seated } from './names';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    room: RoomView;
    won: boolean;
    onlobby: () => void;
  }

  const { session, room, won, onlobby }: Props = $props();
  const { me } = $derived(session);
  const people = $derived(seated(room).filter(({ bot }) => !bot));
  const names = (keen: boolean) =>
    people
      .filter(({ wants_rematch = false }) => wants_rematch === keen)
      .map(({ id }) => memberName(room, id))
      .join(', ');
  const again = $derived((room.series?.remaining.length ?? 0) > 1 ? t.nextMatch : t.rematch);
  const start = () => session.command({ type: 'start' });

  /** For someone alone who has just beaten a bot: that bot, and the level above it. */
  const promotion = $derived.by(() => {
    const [beaten, ...others] = seated(room).filter(({ id }) => id !== me?.id);
    if (!won || !session.isHost || !beaten?.bot || others.length > 0) return null;
    const levels = gameInfo(room.settings.game)?.bots ?? [];
    const level = levels[levels.indexOf(beaten.bot) + 1];
    return level ? { member: beaten.id, level } : null;
  });

  async function promote({ member, level }: NonNullable<typeof promotion>) {
    const removed = await session.command({ type: 'remove', member });
    if (removed && (await session.command({ type: 'add_bot', level }))) await start();
  }
</script>

<div class="stack">
  <p class="muted" role="status">
    {#if me?.wants_rematch}{t.waitingFor(names(false))}{:else if names(true)}{t.readyAgain(
        names(true),
      )}{/if}
  </p>
  <div class="row">
    {#if promotion}<Button kind="gold" icon="bot" onclick={() => promote(promotion)}>
        {t.stronger(t.levels[promotion.level])}
      </Button>{/if}
    <Button onclick={onlobby}>{t.seatsAndRules}</Button>
    {#if me?.seated && !me.wants_rematch && seated(room).length > 1}
      <Button kind="primary" onclick={() => session.command({ type: 'rematch' })}>{again}</Button>
    {:else if session.mayStart && seated(room).length > 1}
      <Button kind="primary" onclick={start}>{t.startNow}</Button>
    {/if}
  </div>
</div>

<style>
  .stack {
    gap: 0;
    padding: 0.625rem 1rem;
    border-top: 1px solid var(--line);
  }

  p {
    text-align: center;
  }

  p:not(:empty) {
    margin-bottom: 0.5rem;
  }

  .row > :global(*) {
    flex: auto;
  }

  .row > :global(.gold) {
    width: 100%;
  }
</style>
