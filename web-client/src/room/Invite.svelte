<script lang="ts">
  import type { RoomView } from '../generated/protocol';
  import { SHOWCASE } from '../home/showcase';
  import { t } from '../strings';
  import Button from '../ui/Button.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import { spellCode } from './code';
  import { linkAsAnother } from './tabs';

  /** A host who is `inviting` still has seats to fill. */
  const { room, inviting = false }: { room: RoomView; inviting?: boolean } = $props();

  /** Friends in the same room can scan a large screen. */
  const large = matchMedia('(min-width: 64rem) and (min-height: 44rem)').matches;
</script>

<div class="row">
  <h2>{t.invite}</h2>
  <p><span class="unseen">{t.code}</span> <b>{spellCode(room.code)}</b></p>
</div>
{#if room.locked}
  <p class="muted">{t.problems.locked}</p>
{:else}
  <ShareLink
    path="/r/{room.code}"
    message={t.shareMessage(SHOWCASE[room.settings.game].title)}
    showQr={inviting && large}
  />
  {#if inviting}<Button class="alone" kind="quiet" href={linkAsAnother(room.code)} target="_blank">
      {t.tryAlone}
    </Button>{/if}
{/if}

<style>
  .row {
    justify-content: space-between;
  }

  p {
    position: relative;
  }

  b {
    color: var(--primary);
    letter-spacing: 0.08em;
    user-select: all;
  }

  .row ~ :global(a.alone) {
    margin: -0.5rem 0;
    padding: 0;
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 400;
    text-decoration: underline;
  }
</style>
