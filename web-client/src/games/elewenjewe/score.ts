import type { View } from './types';

/** A seat's points in the round being played. */
export const roundScore = (view: View, seat: number): number =>
  (view.scooped[seat] ?? 0) - (view.fines[seat] ?? 0);

/** A round that a resignation cuts short does not count. */
export const runningScore = (view: View, seat: number): number =>
  (view.totals[seat] ?? 0) + (view.phase === 'over' ? 0 : roundScore(view, seat));
