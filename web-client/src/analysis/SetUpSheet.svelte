<!-- Any position, as numbers laid out like the board. The engine says whether it can be played. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { CUPS, rowOf } from '../games/awele/sowing';
  import { t as awele } from '../games/awele/strings';
  import FileFault from '../review/FileFault.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { Attempt } from './attempt.svelte';
  import { fromOwnText } from './opening';
  import { t } from './strings';
  import type { Study } from './study.svelte';

  const SEEDS = 48;
  /** Where the captures follow the cups, as in a FEN. */
  const STORES = CUPS.length;

  interface Props {
    study: Study;
    onopen: (study: Study) => void;
    onclose: () => void;
  }

  const { study, onopen, onclose }: Props = $props();
  const attempt = new Attempt((other) => onopen(other));
  const { shown, rules } = untrack(() => study);
  const { view, fen } = shown.sight;
  /** A field that is empty gives null. */
  let typed = $state<(number | null)[]>([...view.cups, ...view.captured]);
  let side = $state(fen.slice(-1));
  let stops = $state(rules.stop_at_25 !== false);

  const counts = $derived(typed.map((count) => Math.max(0, Math.floor(count ?? 0))));
  const missing = $derived(SEEDS - counts.reduce((sum, count) => sum + count, 0));

  function shareOut() {
    const shares = [Math.ceil(missing / 2), Math.floor(missing / 2)];
    typed = counts.map((count, at) => count + (shares[at - STORES] ?? 0));
  }

  function set() {
    const text = `[FEN "${[...counts, side].join('-')}"]${stops ? '' : '[StopAt25 "no"]'}`;
    void attempt.open(() => fromOwnText(text));
  }
</script>

{#snippet field(at: number, label: string)}
  <label>
    {label}
    <input
      type="number"
      inputmode="numeric"
      min="0"
      max={SEEDS}
      bind:value={typed[at]}
      onfocus={({ currentTarget }) => currentTarget.select()}
    />
  </label>
{/snippet}

<Sheet title={t.setUp} {onclose}>
  <div class="cups" role="group" aria-label={t.cups}>
    {#each [...rowOf(1).reverse(), ...rowOf(0)] as cup (cup)}
      {@render field(cup, CUPS[cup] ?? '')}
    {/each}
  </div>
  <div class="stores">
    {#each t.sides as name, seat (seat)}{@render field(STORES + seat, t.capturedBy(name))}{/each}
  </div>
  <p class={{ error: missing !== 0 }} role="status">{t.seedsPlaced(SEEDS - missing, SEEDS)}</p>
  <div class="row">
    <Button onclick={() => (typed = typed.map(() => 0))}>{t.clear}</Button>
    <Button disabled={missing <= 0} onclick={shareOut}>{t.shareOut}</Button>
  </div>
  <Choice
    label={t.toMove}
    options={t.sides.map((name, seat) => [seat === 0 ? 'S' : 'N', name] as const)}
    value={side}
    onchange={(chosen) => (side = chosen)}
  />
  <Toggle label={awele.stopAt25} checked={stops} onchange={(checked) => (stops = checked)} />
  {#snippet footer()}
    <div class="stack end">
      <FileFault fault={attempt.fault} />
      <Button kind="primary" disabled={attempt.busy || missing !== 0} onclick={set}>
        {t.analyseIt}
      </Button>
    </div>
  {/snippet}
</Sheet>

<style>
  .cups,
  .stores {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    align-items: end;
    gap: 0.25rem 2px;
    font-size: 0.875rem;
    text-align: center;
  }

  .stores {
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  input {
    padding-inline: 0;
    font-size: 1.125rem;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }

  .row {
    font-size: 0.875rem;
  }

  .end {
    flex: 1;
  }
</style>
