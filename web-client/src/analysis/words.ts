import type { CupAnalysis } from '../engine/requests/analysis';
import { language } from '../i18n/catalogue.svelte';
import { Refused } from '../lib/api';
import { type Fault, whyRefused } from '../review/refusal';
import { explain } from '../strings/problems';
import { t } from './strings';

/** An estimate always has its tenth, and an exact value never has. */
export function valueText({ lead, certainty }: CupAnalysis): string {
  if (lead === null) return certainty === 'win' ? t.win : t.loss;
  const digits = certainty === 'exact' ? 0 : 1;
  const size = Number(Math.abs(lead).toFixed(digits));
  const sign = size === 0 ? '' : lead > 0 ? '+' : '−';
  return sign + size.toLocaleString(language(), { minimumFractionDigits: digits });
}

/** Why a text or a link gave no board. */
export function whyUnreadable(failure: unknown): Fault {
  if (!(failure instanceof Refused) || !failure.problem.file) return { text: explain(failure) };
  const { cause, english } = whyRefused(failure.problem);
  // All else that can be wrong with OGN has a cause of its own.
  if (failure.problem.file.cause === 'malformed')
    return { text: t.badPosition, cause: t.positionNeeds, english };
  return { text: t.unreadable, cause, english };
}
