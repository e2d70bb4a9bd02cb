import type { FileProblem, Problem } from '../generated/protocol';
import { language } from '../i18n/catalogue.svelte';
import { t } from './strings';

/** What went wrong with a file, why, and the referee's own English where that says more. */
export interface Fault {
  text: string;
  cause?: string;
  english?: string;
}

/** A fault in whole sentences. Empty for a cause that this client does not know. */
export function faultText({ cause, entry, line, found }: FileProblem): string {
  const causes: Partial<Record<string, string>> = t.fileCauses;
  const place = line == null ? entry != null && t.atMove(entry + 1) : t.atLine(line);
  return causes[cause]
    ? [causes[cause], found && t.found(found), place].filter(Boolean).join(' ')
    : '';
}

/** Why a file was refused, and the server's own English where that says more. */
export function whyRefused({ file, message }: Problem): { cause: string; english: string } {
  const cause = file && faultText(file);
  if (!file || !cause) return { cause: '', english: message };
  const particular = file.line != null || file.entry != null || file.cause === 'malformed';
  return { cause, english: particular && language() === 'en' ? message : '' };
}
