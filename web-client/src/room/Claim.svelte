<!-- "That's me": someone on a new device asks for an absent player's place. -->
<script lang="ts">
  import type { RoomView } from '../generated/protocol';
  import { t } from '../strings';
  import Button from '../ui/Button.svelte';
  import { memberName, present } from './names';
  import type { Session } from './session.svelte';

  const { session, room }: { session: Session; room: RoomView } = $props();
  let claimed = $state<number | null>(null);

  const absent = $derived(present(room).filter(({ away, bot }) => away && !bot));
  const pending = $derived(room.claims.find(({ member }) => member === claimed));

  async function claim(member: number) {
    claimed = (await session.command({ type: 'claim', member })) ? member : null;
  }
</script>

{#if absent.length > 0 || claimed !== null}
  <section class="panel stack" aria-label={t.beenHere}>
    <h2>{t.beenHere}</h2>
    <p class="muted" role="status">
      {#if pending}
        {t.claimWaiting(pending.waiting.map((id) => memberName(room, id)).join(', '))}
      {:else}
        {claimed === null ? t.claimHint : t.claimRefused}
      {/if}
    </p>
    {#if !pending}
      {#each absent as { id } (id)}
        <Button onclick={() => claim(id)}>{t.thatsMe(memberName(room, id))}</Button>
      {/each}
    {/if}
  </section>
{/if}
