<!-- Who plays on this device, and by which rules. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameInfo, GameKind, Settings } from '../generated/protocol';
  import { SHOWCASE } from '../home/showcase';
  import SettingsEditor from '../setup/SettingsEditor.svelte';
  import { t as common } from '../strings';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { explainLocal } from './failures';
  import { keepSeats, lastSeats, person } from './seats';
  import { startLocal } from './start';
  import { t } from './strings';

  const { games, game }: { games: GameInfo[]; game: GameKind } = $props();
  const info = $derived(games.find((one) => one.game === game));
  const seats = $state(untrack(() => lastSeats(game, info)));
  let settings = $state.raw<Settings>({ game: untrack(() => game), preset: 'learner', aids: true });
  let busy = $state(false);
  let error = $state('');

  async function start(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    [busy, error] = [true, ''];
    keepSeats(game, seats);
    const people = seats.flatMap(({ name, bot }, at) =>
      bot ? [] : name.trim() || t.player(at + 1),
    );
    const bots = seats.flatMap(({ bot }) => bot || []);
    const who = people.length > 1 ? { people } : { name: seats[0]?.name.trim() ? people[0] : null };
    await startLocal({ settings, bots, ...who }).catch(
      (failure: unknown) => (error = explainLocal(failure)),
    );
    busy = false;
  }
</script>

<Page title={t.title(SHOWCASE[game].title)}>
  <form class="stack" onsubmit={start}>
    <section class="panel stack" aria-label={common.players}>
      <p>{t.pitch[game]}</p>
      {#each seats as seat, at (seat)}
        <div class="seat">
          {#if !seat.bot}
            <input
              bind:value={seat.name}
              aria-label={t.nameOf(at + 1)}
              placeholder={t.player(at + 1)}
              maxlength="160"
              autocomplete="off"
              autocapitalize="words"
              spellcheck="false"
            />
          {/if}
          {#if at > 0}
            <select bind:value={seat.bot} aria-label={t.whoIs(at + 1)}>
              <option value="">{t.person}</option>
              {#each info?.bots ?? [] as level (level)}
                <option value={level}>{common.botName(common.levels[level])}</option>
              {/each}
            </select>
          {/if}
          {#if at >= (info?.min_seats ?? 0)}
            <Button
              kind="quiet"
              icon="close"
              label={common.remove(t.player(at + 1))}
              onclick={() => seats.splice(at, 1)}
            />
          {/if}
        </div>
      {/each}
      {#if seats.length < (info?.max_seats ?? 0)}
        <Button icon="plus" onclick={() => seats.push(person())}>{t.addPlayer}</Button>
      {/if}
    </section>
    <div class="panel stack"><SettingsEditor {games} bind:settings clock={false} /></div>
    <p class="muted">{t.about}</p>
    <div class="start stack">
      {#if error}<p class="error" role="alert">{error}</p>{/if}
      <Button kind="primary" type="submit" disabled={busy}>{common.start}</Button>
    </div>
  </form>
</Page>

<style>
  .seat {
    display: flex;
    gap: 0.5rem;
  }

  input,
  select {
    flex: 1 1 0;
    min-width: 0;
  }

  .panel :global(:is(input, select, button)) {
    scroll-margin-bottom: 5rem;
  }

  .start {
    position: sticky;
    bottom: 0;
    padding-block: 0.5rem;
    background: var(--page);
  }
</style>
