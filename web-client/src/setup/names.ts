import type { Clock } from '../generated/protocol';
import { t } from '../strings';

export function presetName(preset: string): string {
  return (t.presets as Partial<Record<string, string>>)[preset] ?? preset;
}

export const duration = (time_s: number): string =>
  time_s % 60 ? `${time_s} s` : `${time_s / 60} min`;

export function clockName(clock: Clock | undefined): string {
  if (clock?.kind === 'per_turn') return t.perTurn(duration(clock.turn_s));
  if (clock?.kind === 'bank') return `${duration(clock.initial_s)} + ${clock.increment_s} s`;
  return t.noClock;
}
