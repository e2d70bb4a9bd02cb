<script lang="ts">
  import type { RoomView } from '../generated/protocol';
  import Preferences from '../profile/Preferences.svelte';
  import type { Match } from '../room/match.svelte';
  import { t as menu } from '../room/menu/strings';
  import { memberName } from '../room/names';
  import { t as common } from '../strings';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import type { Sitting } from './sitting.svelte';
  import { t } from './strings';

  interface Props {
    sitting: Sitting;
    room: RoomView;
    match: Match;
    onclose: () => void;
  }

  const { sitting, room, match, onclose }: Props = $props();
  let resigning = $state<number | null>(null);
  const wordsFor = (seat: number) =>
    sitting.shared ? t.resigns(memberName(room, match.seats[seat])) : menu.resign;

  function resign() {
    if (resigning !== null) void sitting.play(resigning, sitting.game.resignation);
    onclose();
  }
</script>

<p class="muted">{t.about}</p>
<Button icon="back" href="/">{common.home}</Button>
{#each sitting.seats as seat (seat)}
  <Button kind="danger" icon="flag" onclick={() => (resigning = seat)}>{wordsFor(seat)}</Button>
{/each}
<Preferences />

{#if resigning !== null}
  <Confirm
    title={menu.resignQuestion}
    text={menu.resignWarning}
    action={wordsFor(resigning)}
    onconfirm={resign}
    onclose={() => (resigning = null)}
  />
{/if}
