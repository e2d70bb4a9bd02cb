<!-- Starts a match on this device from the position on the board, against a bot. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { listGames } from '../engine/requests/games';
  import { levelToPlay } from '../ladder/level';
  import { t as ladder } from '../ladder/strings';
  import { toast } from '../lib/notices.svelte';
  import { startLocal } from '../local/start';
  import { t as common } from '../strings';
  import { explain } from '../strings/problems';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Load from '../ui/Load.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { t } from './strings';
  import type { Study } from './study.svelte';

  const { study, onclose }: { study: Study; onclose: () => void } = $props();
  const { view, fen } = untrack(() => study.shown.sight);
  let seat = $state(view.to_move ?? 0);
  let level = $state(levelToPlay('awele'));
  let busy = $state(false);

  /** A person who plays a bot sits South, so for North's side the board is turned round. */
  function turned(): string {
    const [south, north] = [view.cups.slice(0, 6), view.cups.slice(6)];
    const captured = [...view.captured].reverse();
    return [...north, ...south, ...captured, view.to_move === 1 ? 'S' : 'N'].join('-');
  }

  async function play() {
    busy = true;
    const rules = { ...study.rules, start: seat === 0 ? fen : turned() };
    const settings = { game: 'awele', preset: 'learner', rules } as const;
    await startLocal({ settings, bots: [level] }).catch((failure: unknown) =>
      toast(explain(failure)),
    );
    busy = false;
  }
</script>

<Sheet title={t.playOn} {onclose}>
  <Choice
    label={t.youPlay}
    hint={seat === 1 ? t.turnedRound : undefined}
    options={study.names.map((name, side) => [side, name] as const)}
    value={seat}
    onchange={(chosen) => (seat = chosen)}
  />
  <Load from={listGames}>
    {#snippet children(games)}
      <label class="stack">
        <b>{t.opponent}</b>
        <select bind:value={level}>
          {#each games.find(({ game }) => game === 'awele')?.bots ?? [] as bot (bot)}
            <option value={bot}>{common.levels[bot]}</option>
          {/each}
        </select>
      </label>
      <p class="muted">{ladder.hints[level]}</p>
    {/snippet}
  </Load>
  {#snippet footer()}
    <Button kind="primary" icon="play" disabled={busy} onclick={play}>{t.play}</Button>
  {/snippet}
</Sheet>
