import { Broken } from '../engine/engine';
import { explain } from '../strings/problems';
import { Unstorable } from './database';
import { Overtaken } from './store';
import { t } from './strings';

/** Why something on this device failed, in the reader's language. */
export function explainLocal(failure: unknown): string {
  if (failure instanceof Overtaken) return t.overtaken;
  if (failure instanceof Unstorable) return t.unstorable;
  return failure instanceof Broken ? t.noEngine : explain(failure);
}
