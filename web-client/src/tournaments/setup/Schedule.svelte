<script lang="ts">
  import { untrack } from 'svelte';
  import type { TournamentSetup } from '../../generated/protocol';
  import { duration } from '../../setup/names';
  import Toggle from '../../ui/Toggle.svelte';
  import Field from '../parts/Field.svelte';
  import Select from '../parts/Select.svelte';
  import { t } from './strings';

  const HOUR_MS = 3_600_000;
  const YEAR_MS = 365 * 24 * HOUR_MS;

  let { setup = $bindable(), started }: { setup: TournamentSetup; started: boolean } = $props();
  const agreed = untrack(() => ({ ...setup }));
  let typed = $state(agreed.starts_ms ? localTime(agreed.starts_ms) : null);

  const fault = $derived.by(() => {
    const { starts_ms } = setup;
    if (!starts_ms || starts_ms === agreed.starts_ms) return '';
    return starts_ms > Date.now() && starts_ms < Date.now() + YEAR_MS ? '' : t.badStart;
  });

  /** As the field writes it, in this device's time zone. */
  function localTime(at_ms: number): string {
    const offset_ms = new Date(at_ms).getTimezoneOffset() * 60_000;
    return new Date(at_ms - offset_ms).toISOString().slice(0, 16);
  }

  function startAt(time: string | null) {
    typed = time;
    setup.starts_ms = time ? new Date(time).getTime() : null;
  }

  /** With the value that is set, which a script may have chosen freely. */
  function times(usual_s: number[], set_s: number | null | undefined): number[] {
    return set_s == null || usual_s.includes(set_s) ? usual_s : [set_s, ...usual_s];
  }
</script>

{#if !started}
  <Toggle
    label={t.startsItself}
    hint={t.startsItselfHint}
    checked={typed !== null}
    onchange={(on) => startAt(on ? localTime(Date.now() + HOUR_MS) : null)}
  />
  {#if typed !== null}
    <Field
      label={t.startTime}
      type="datetime-local"
      required
      {fault}
      bind:value={() => typed, startAt}
    />
  {/if}
{/if}
<Select
  label={t.laterRounds}
  options={[
    [null, t.byHand],
    ...times([30, 60, 120, 300, 600, 900, 1800, 3600], agreed.break_s).map(
      (time_s) => [time_s, t.afterBreak(duration(time_s))] as const,
    ),
  ]}
  bind:value={() => setup.break_s ?? null, (time_s) => (setup.break_s = time_s)}
/>
<Select
  label={t.grace}
  options={times([60, 120, 300, 600, 900, 1800], agreed.grace_s).map(
    (time_s) => [time_s, duration(time_s)] as const,
  )}
  bind:value={setup.grace_s}
/>
