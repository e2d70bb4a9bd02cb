// What a replay's frames add up to. Frame `n` is the position after move `n`, counted from 1.
import type { Foul, GameReplay } from '../games/replay';
import type {
  AdviceOfAnyAction as Advice,
  ForfeitCause,
  LoggedEntry,
  MatchRecord,
  NoteKind,
  Replay,
} from '../generated/protocol';
import { causeOf } from '../results/causes';

/** Unknown to the server, or told by the result. */
const UNTOLD = ['other', 'ruled', 'nobody_came', 'called_off'];

export type Incident =
  | ({ is: 'foul' } & Foul)
  | { is: 'forfeit'; frame: number; seat: number; cause: ForfeitCause }
  | { is: 'note'; frame: number; seat: number | null; note: NoteKind; at_ms: number };

/** By entry, how long its player took. Null for the referee's, and in a record without times. */
export function thinkingTimes(
  log: readonly LoggedEntry[],
  asides: GameReplay['asides'],
): (number | null)[] {
  let since_ms = 0;
  return log.map(({ seat, at_ms, do: deed }) => {
    if (typeof at_ms !== 'number' || asides.includes(deed)) return null;
    const taken_ms = Math.max(0, at_ms - since_ms);
    since_ms = at_ms;
    return seat == null ? null : taken_ms;
  });
}

/** In the order in which they happened. */
export function incidentsOf(
  { record, frames, conclusion }: Replay,
  timedOut: GameReplay['timedOut'],
  fouls: Foul[],
): Incident[] {
  const forfeits = record.log.flatMap((entry, index): Incident[] => {
    const { seat } = entry;
    if (seat == null) return [];
    const place = { is: 'forfeit', frame: index + 1, seat } as const;
    if (entry.do !== 'resign') return timedOut(entry) ? [{ ...place, cause: 'time' }] : [];
    const stated = conclusion?.forfeits.find((one) => one.seat === seat)?.cause;
    return [{ ...place, cause: stated ?? causeOf(entry) }];
  });
  const notes = (record.notes ?? [])
    .filter(({ entry, note }) => entry < frames.length && !UNTOLD.includes(note))
    .map(({ entry, seat = null, note, at_ms }): Incident => ({
      is: 'note',
      frame: entry,
      seat,
      note,
      at_ms,
    }));
  return [...forfeits, ...fouls.map((foul): Incident => ({ is: 'foul', ...foul })), ...notes].sort(
    (a, b) => a.frame - b.frame,
  );
}

/** Whether a bot made this person's latest move, up to `frame`. */
export const standsIn = ({ log, bots }: MatchRecord, seat: number, frame: number): boolean =>
  !bots?.[seat] && log.slice(0, frame).findLast((entry) => entry.seat === seat)?.by === 'bot';

/** In the order of play. Less than half a point is within the coach's error. */
export const mistakesOf = (advice: readonly Advice[], seat: number): Advice[] =>
  advice.filter((one) => one.seat === seat && one.cost >= 0.5);

/** A seat's worst decisions, the worst first. */
export const costliest = (advice: readonly Advice[], seat: number, most = 3): Advice[] =>
  mistakesOf(advice, seat)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, most);

const MOST_LINES = 1500;
const NEAR_LINES = 250;
const SIGNPOSTS = 100;

/**
 * Which of a list's lines to draw. A phone cannot draw tens of thousands, so a very long list has
 * those near the line `at`, and elsewhere a few that lead there.
 */
export function linesToDraw(count: number, at: number): number[] {
  const lines = Array.from({ length: count }, (_, line) => line);
  if (count <= MOST_LINES) return lines;
  const [block, stride] = [Math.floor(at / NEAR_LINES), Math.ceil(count / SIGNPOSTS)];
  const isNear = (line: number) => Math.abs(Math.floor(line / NEAR_LINES) - block) <= 1;
  return lines.filter((line) => isNear(line) || line % stride === 0 || line === count - 1);
}
