import type { MatchRecord, Replay } from '../../generated/protocol';
import { sharedEngine } from '../engine';

/** Answers as `GET /matches/{id}/replay?frames=changes` does, but checks no signature. */
export const replayRecord = (record: MatchRecord): Promise<Replay> =>
  sharedEngine.ask('replay', record);
