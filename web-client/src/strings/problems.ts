import type { Problem } from '../generated/protocol';
import { Refused } from '../lib/api';
import { t } from '.';

/** A server that is newer than this page may use a code that it does not know. */
export function describe({ code, message }: Problem): string {
  return (t.problems as Partial<Record<string, string>>)[code] ?? message;
}

/** Why a request failed, in the reader's language. */
export function explain(failure: unknown): string {
  return failure instanceof Refused ? describe(failure.problem) : t.unreachable;
}
