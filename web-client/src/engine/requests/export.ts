import type { MatchRecord } from '../../generated/protocol';
import { wantsSemicolons } from '../../lib/csv';
import { sharedEngine } from '../engine';

/** The text of a file, as `GET /matches/{id}/record?format=` gives it. */
export function exportRecord(record: MatchRecord, format: string): Promise<string> {
  const separator = wantsSemicolons() ? 'semicolon' : 'comma';
  return sharedEngine.ask('export', { record, format, separator });
}
