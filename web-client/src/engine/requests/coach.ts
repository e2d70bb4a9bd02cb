import type { CoachingOfAnyAction, MatchRecord } from '../../generated/protocol';
import { Engine } from '../engine';

/** As long as the server's coach takes by default. */
const THINK_MS = 3000;

/** Answers as `GET /matches/{id}/coach` does, in a worker of its own. */
export function coachRecord(record: MatchRecord): Promise<CoachingOfAnyAction> {
  const engine = new Engine();
  return engine
    .ask<CoachingOfAnyAction>('coach', { record, think_ms: THINK_MS })
    .finally(() => engine.stop());
}
