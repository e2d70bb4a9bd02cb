import { Refused } from '../lib/api';
import { t } from '.';

/** Why a request failed, in the reader's language. */
export function explain(failure: unknown): string {
  return failure instanceof Refused ? failure.message : t.unreachable;
}
