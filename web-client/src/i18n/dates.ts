import { language } from './catalogue.svelte';

/** Chromium has no Yorùbá month names and would write "2026 M12 25", so that gets digits. */
export function dateAndTime(at_ms: number): string {
  const digits = language() === 'yo';
  return new Date(at_ms).toLocaleString(digits ? 'en-GB' : language(), {
    dateStyle: digits ? 'short' : 'medium',
    timeStyle: 'short',
  });
}
