import type { Dispute } from '../../generated/protocol';
import { t } from './strings';

/** What a player is told of their own call. */
export function callStatus({ ruling }: Dispute): string {
  if (!ruling) return t.called;
  return ruling.upheld ? t.upheld(ruling.text) : t.dismissed(ruling.text);
}
