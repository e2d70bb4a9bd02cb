<script lang="ts">
  import type { RoomView } from '../generated/protocol';
  import { t } from '../strings';
  import Toggle from '../ui/Toggle.svelte';
  import type { Session } from './session.svelte';

  const { session, room }: { session: Session; room: RoomView } = $props();
</script>

<Toggle
  label={t.lock}
  hint={t.lockHint}
  checked={room.locked}
  onchange={(locked) => session.command({ type: 'lock', locked })}
/>
