<script lang="ts">
  import type { ClientMessage, MemberView, RoomView } from '../generated/protocol';
  import { t } from '../strings';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import JoinForm from './JoinForm.svelte';
  import { isMuted, toggleMuted } from './muting.svelte';
  import { memberName } from './names';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    room: RoomView;
    member: MemberView;
    onclose: () => void;
  }

  const { session, room, member, onclose }: Props = $props();
  const name = $derived(memberName(room, member.id));
  const muted = $derived(isMuted(room.code, member.id));
  let removing = $state(false);

  function send(command: ClientMessage) {
    void session.command(command);
    onclose();
  }
</script>

{#if member.id === session.you.member}
  {#if !session.inMatch}<JoinForm
      {session}
      name={member.name ?? ''}
      action={t.rename}
      spectate={!member.seated}
      ondone={onclose}
    />{/if}
  <Button
    icon={member.seated ? 'eye' : 'play'}
    onclick={() => send({ type: 'sit', seated: !member.seated })}
  >
    {member.seated ? t.sitOut : t.takeSeat}
  </Button>
{:else}
  <Button icon={muted ? 'sound' : 'muted'} onclick={() => toggleMuted(room.code, member.id)}>
    {muted ? t.unmute(name) : t.mute(name)}
  </Button>
  {#if member.away && !session.inMatch && !room.tournament}
    <Button onclick={() => send({ type: 'claim', member: member.id })}>{t.thatsMe(name)}</Button>
  {/if}
  {#if session.isHost}
    <Button onclick={() => send({ type: 'pass_host', member: member.id })}>{t.makeHost}</Button>
    <Button kind="danger" onclick={() => (removing = true)}>{t.remove(name)}</Button>
  {/if}
{/if}

{#if removing}
  <Confirm
    title={t.remove(name)}
    text={t.removeWarning}
    action={t.removeConfirm}
    onconfirm={() => send({ type: 'remove', member: member.id })}
    onclose={() => (removing = false)}
  />
{/if}
