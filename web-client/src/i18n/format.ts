// Numbers and times as the reader's language writes them.
import { language } from './catalogue.svelte';

export const decimal = (value: number, digits = 2): string =>
  value.toLocaleString(language(), { maximumFractionDigits: digits, useGrouping: false });

export const dateAndTime = (at_ms: number): string =>
  new Date(at_ms).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });

export const timeOfDay = (at_ms: number): string =>
  new Date(at_ms).toLocaleTimeString(language(), { timeStyle: 'short' });

/** As `2:05`. */
export function minutesAndSeconds(time_ms: number): string {
  const time_s = Math.round(time_ms / 1000);
  return `${Math.floor(time_s / 60)}:${String(time_s % 60).padStart(2, '0')}`;
}
