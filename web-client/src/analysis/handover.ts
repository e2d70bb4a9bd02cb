// Takes a match from its replay to the analysis board. A file's match has no address to go by.
import type { MatchRecord } from '../generated/protocol';
import { navigate } from '../lib/router.svelte';
import { tab } from '../lib/storage';

const KEY = 'to-analyse';

interface Handover {
  record: MatchRecord;
  /** How many moves have been made in the position that was on screen. */
  moves: number;
}

export const movesUpTo = ({ log }: MatchRecord, frame: number): number =>
  log.slice(0, frame).filter((entry) => entry.do === 'sow').length;

export function handOver(record: MatchRecord, frame: number): void {
  tab.set(KEY, JSON.stringify({ record, moves: movesUpTo(record, frame) } satisfies Handover));
  navigate('/analysis');
}

export const handedOver = (): Handover | null =>
  JSON.parse(tab.get(KEY) ?? 'null') as Handover | null;

export const forgetHandover = (): void => tab.remove(KEY);
