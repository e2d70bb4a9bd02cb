<script lang="ts">
  import type { Clock } from '../generated/protocol';
  import Choice from '../ui/Choice.svelte';
  import { duration } from './names';
  import { t } from './strings';

  const STARTS = {
    none: { kind: 'none' },
    per_turn: { kind: 'per_turn', turn_s: 30 },
    bank: { kind: 'bank', initial_s: 600, increment_s: 5 },
  } as const satisfies Record<Clock['kind'], Clock>;
  const KINDS = Object.keys(STARTS) as Clock['kind'][];

  const { clock, onchange }: { clock: Clock; onchange: (clock: Clock) => void } = $props();
  const times = (...all_s: number[]) =>
    all_s.map((time_s) => [time_s, time_s ? duration(time_s) : '0 s'] as const);
</script>

<Choice
  label={t.clock}
  hint={t.clockHints[clock.kind]}
  options={KINDS.map((kind) => [kind, t.clocks[kind]] as const)}
  value={clock.kind}
  onchange={(kind) => onchange(STARTS[kind])}
/>
{#if clock.kind === 'per_turn'}
  <Choice
    label={t.turnTime}
    options={times(15, 30, 60, 120, 300)}
    value={clock.turn_s}
    onchange={(turn_s) => onchange({ ...clock, turn_s })}
  />
{:else if clock.kind === 'bank'}
  <Choice
    label={t.bankTime}
    options={times(60, 180, 300, 600, 1200)}
    value={clock.initial_s}
    onchange={(initial_s) => onchange({ ...clock, initial_s })}
  />
  <Choice
    label={t.increment}
    options={times(0, 2, 5, 10, 30)}
    value={clock.increment_s}
    onchange={(increment_s) => onchange({ ...clock, increment_s })}
  />
{/if}
