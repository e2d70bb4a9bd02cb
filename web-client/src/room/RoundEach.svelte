<!-- The dealer takes the last sweep, so a big table is fair only if everyone deals. -->
<script lang="ts">
  import type { RoomView, Settings } from '../generated/protocol';
  import { t } from '../strings';
  import Button from '../ui/Button.svelte';
  import { seated } from './names';
  import type { Session } from './session.svelte';

  const CROWD = 5;

  const { session, room }: { session: Session; room: RoomView } = $props();

  const count = $derived(seated(room).length);
  const fairer = $derived.by((): Settings | null => {
    const { rules } = room.settings;
    if (count < CROWD || !rules || !('rounds' in rules) || Number(rules.rounds) % count === 0)
      return null;
    return { ...room.settings, rules: { ...rules, rounds: count } };
  });
</script>

{#if fairer && !room.tournament}
  <div class="notice">
    <p>{t.roundEachHint(count)}</p>
    {#if session.isHost}
      <Button onclick={() => session.command({ type: 'configure', settings: fairer })}>
        {t.roundEach(count)}
      </Button>
    {/if}
  </div>
{/if}
