<!-- The rules that the table has agreed, which the host may change. -->
<script lang="ts">
  import type { Game } from '../games/contract';
  import type { RoomView, Settings } from '../generated/protocol';
  import { clockName, presetName } from '../setup/names';
  import { t } from '../strings';
  import Button from '../ui/Button.svelte';
  import Load from '../ui/Load.svelte';
  import { seated } from './names';
  import type { Session } from './session.svelte';

  const CROWD = 5;

  interface Props {
    session: Session;
    room: RoomView;
    game: Promise<Game>;
    onrules: () => void;
  }

  const { session, room, game, onrules }: Props = $props();
  const { settings } = $derived(room);
  const count = $derived(seated(room).length);
  const extras = $derived([
    clockName(settings.clock),
    ...(settings.series ? [t.series] : []),
    ...(settings.tricky_bots ? [t.trickyBots] : []),
  ]);
  let editing = $state(false);

  /** The dealer takes the last sweep, so a big table is fair only if everyone deals. */
  const roundEach = $derived.by((): Settings | null => {
    const { rules } = settings;
    if (count < CROWD || !rules || !('rounds' in rules) || Number(rules.rounds) % count === 0)
      return null;
    return { ...settings, rules: { ...rules, rounds: count } };
  });
</script>

<h2>{settings.preset ? t.presetTable(presetName(settings.preset)) : t.rules}</h2>
<Load from={() => game}>
  {#snippet children({ describe, Prose })}
    <ul class="row">
      {#each [...describe(settings.rules), ...extras] as phrase (phrase)}
        <li class="chip">
          {#if Prose}<Prose text={phrase} />{:else}{phrase}{/if}
        </li>
      {/each}
    </ul>
  {/snippet}
</Load>
{#if roundEach}
  <p class="muted">{t.roundEachHint(count)}</p>
  {#if session.isHost}
    <Button onclick={() => session.command({ type: 'configure', settings: roundEach })}>
      {t.roundEach(count)}
    </Button>
  {/if}
{/if}
<div class="row">
  <Button icon="book" onclick={onrules}>{t.howToPlay}</Button>
  {#if session.isHost}<Button icon="settings" onclick={() => (editing = true)}>
      {t.change}
    </Button>{/if}
</div>

{#if editing}
  <Load from={() => import('../setup/SettingsSheet.svelte')}>
    {#snippet children({ default: SettingsSheet })}
      <SettingsSheet
        {settings}
        onsave={(settings) => session.command({ type: 'configure', settings })}
        onclose={() => (editing = false)}
      />
    {/snippet}
  </Load>
{/if}

<style>
  ul {
    gap: 0.375rem;
  }

  div > :global(*) {
    flex: auto;
    padding-inline: 0.5rem;
  }
</style>
