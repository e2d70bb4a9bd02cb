<!-- The frame around a lobby or a table: the bar, what needs an answer, and the chat. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { loadGame } from '../games';
  import type { RoomView } from '../generated/protocol';
  import { SHOWCASE } from '../home/showcase';
  import { measure } from '../lib/measure';
  import { t } from '../strings';
  import Load from '../ui/Load.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Bar from './Bar.svelte';
  import Chat from './Chat.svelte';
  import LinkState from './LinkState.svelte';
  import Lobby from './Lobby.svelte';
  import { announcePresence } from './presence.svelte';
  import Requests from './Requests.svelte';
  import RuleChips from './RuleChips.svelte';
  import type { Session } from './session.svelte';
  import { STAGE_SHAPES } from './stage';
  import Table from './Table.svelte';

  const { session, room, onjoin }: { session: Session; room: RoomView; onjoin: () => void } =
    $props();
  const roomy = new MediaQuery('(min-width: 64rem) and (min-height: 32rem)');
  /** Beside a table the chat must leave the board room for panels of its own. */
  const vast = new MediaQuery('(min-width: 90rem)');
  const kind = $derived(room.settings.game);
  const game = $derived(loadGame(kind));
  const { match } = $derived(session);

  let sheet = $state<'menu' | 'rules' | 'chat' | null>(null);
  const close = () => (sheet = null);

  /** Someone who joins between two matches has come for the next. */
  function missedMatch() {
    return session.me && !session.hasSeat && match?.result ? match.id : null;
  }

  /** The finished match that this player has put away, to see the lobby. */
  let putAway = $state(untrack(missedMatch));
  const atTable = $derived(match !== null && match.id !== putAway);
  const company = $derived(
    !atTable ||
      session.chat.length > 0 ||
      room.members.some(({ id, bot }) => !bot && id !== session.you.member),
  );
  const chatBeside = $derived(roomy.current && company && (!atTable || vast.current));
  /** Once a match is over, the rules that matter are those of the next. */
  const rules = $derived(match && session.playing ? match.rules : room.settings.rules);
  const scene = $derived(atTable ? match?.id : 'lobby');

  announcePresence(
    () => room,
    () => session.you.member,
  );

  /** The button that led here is gone, so the keyboard starts again from the new scene. */
  function catchFocus(main: HTMLElement) {
    if (scene && document.activeElement === document.body) main.focus();
  }
</script>

<div class={['room', { beside: chatBeside }]}>
  <Bar
    {session}
    {room}
    chat={company && !chatBeside}
    reading={chatBeside || sheet === 'chat'}
    onopen={(chosen) => (sheet = chosen)}
  />
  <main tabindex="-1" {@attach catchFocus}>
    <Requests {session} {room} {onjoin} />
    <div class={['stage', { frozen: session.frozen }]} {@attach measure(STAGE_SHAPES)}>
      {#if match && atTable}
        <Load from={() => game}>
          {#snippet children(game)}
            <Table {session} {room} {match} {game} onlobby={() => (putAway = match.id)} />
          {/snippet}
        </Load>
      {:else}
        <Lobby {session} {room} {game} onrules={() => (sheet = 'rules')} />
      {/if}
    </div>
    <LinkState {session} />
  </main>
  {#if chatBeside}
    <aside aria-label={t.chat}>
      <div class={{ agreed: atTable }}>
        {#if match && atTable}<RuleChips
            settings={{ ...room.settings, rules }}
            aids={session.aids}
            {game}
          />{/if}
      </div>
      <h2>{t.chat}</h2>
      <Chat {session} {room} />
    </aside>
  {/if}
</div>

{#if sheet === 'chat'}
  <Sheet title={t.chat} onclose={close}><Chat {session} {room} /></Sheet>
{:else if sheet === 'rules'}
  <Sheet title={t.rulesOf(SHOWCASE[kind].title)} onclose={close}>
    {#if atTable}<RuleChips
        settings={{ ...room.settings, rules }}
        aids={session.aids}
        {game}
      />{/if}
    <Load from={async () => (await game).rulesSheet()}>
      {#snippet children({ default: Rules })}<Rules {rules} />{/snippet}
    </Load>
  </Sheet>
{:else if sheet === 'menu'}
  <Sheet title={t.menu} onclose={close}>
    <Load from={() => Promise.all([import('./menu/Menu.svelte'), game])}>
      {#snippet children([{ default: Menu }, game])}<Menu
          {session}
          {room}
          {game}
          onclose={close}
        />{/snippet}
    </Load>
  </Sheet>
{/if}

<style>
  .room {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .beside {
    grid-template-columns: minmax(0, 1fr) 19rem;
  }

  main {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }

  .stage {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 0;
    isolation: isolate;
  }

  .frozen {
    filter: grayscale(0.9);
  }

  .agreed {
    margin-bottom: 0.75rem;
    padding-bottom: 1rem;
    border-bottom: 1px solid var(--line);
  }

  aside {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: 1rem;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  @media (orientation: landscape) and (max-height: 30rem) {
    .room {
      grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    }
  }
</style>
