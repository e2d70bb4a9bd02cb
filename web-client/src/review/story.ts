// What a replay's frames add up to. Frame `n` is the position after move `n`, counted from 1.
import type {
  AdviceOfAnyAction as Advice,
  AnyReview,
  ElewenjeweReview,
  LoggedEntry,
  NoteKind,
  Offence,
  Replay,
} from '../generated/protocol';

export type Incident = { frame: number; seat: number | null } & (
  | { is: 'accusation' | 'timeout' }
  | { is: 'offence' | 'unaccused'; offence: Offence }
  | { is: 'resignation'; reason: string | null }
  | { is: 'note'; note: NoteKind; at_ms: number }
);

export interface Cut {
  round: number;
  seed: string;
  commitment: string | null;
  /** Null where the server chose the text: as the referee, or as a bot. */
  by: number | null;
  text: string;
}

/** Entries that anyone may make while another player is thinking. */
const ASIDES: LoggedEntry['do'][] = ['look', 'offer', 'decline'];

export const cardsOf = (review: AnyReview | undefined): ElewenjeweReview | undefined =>
  review && 'hands' in review ? review : undefined;

export const scoresOf = (review: AnyReview): number[] =>
  'hands' in review ? review.running : (review.ending?.scores ?? review.captured);

/** By entry, how long its player took. Null for the referee's, and in a record without times. */
export function thinkingTimes(log: readonly LoggedEntry[]): (number | null)[] {
  let since_ms = 0;
  return log.map(({ seat, at_ms, do: deed }) => {
    if (typeof at_ms !== 'number' || ASIDES.includes(deed)) return null;
    const taken_ms = Math.max(0, at_ms - since_ms);
    since_ms = at_ms;
    return seat == null ? null : taken_ms;
  });
}

function incidentsOfEntry(entry: LoggedEntry, frame: number, review?: AnyReview): Incident[] {
  const place = { frame, seat: entry.seat ?? null };
  const judged = (cardsOf(review)?.judged ?? []).map(({ seat, offence }): Incident => ({
    is: 'offence',
    frame,
    seat,
    offence,
  }));
  // An accusation's own verdict comes first; a broken pile may be judged after it.
  if (entry.do === 'accuse') return [{ is: 'accusation', ...place }, ...judged.slice(1)];
  if (entry.do === 'resign') return [{ is: 'resignation', ...place, reason: entry.reason ?? null }];
  const late = entry.do === 'timeout' || (entry.by === 'referee' && 'card' in entry);
  return late ? [{ is: 'timeout', ...place }, ...judged] : judged;
}

/** In the order in which they happened. */
export function incidentsOf({ record, frames }: Replay): Incident[] {
  const played = record.log.flatMap((entry, index) =>
    incidentsOfEntry(entry, index + 1, frames[index + 1]?.review),
  );
  const unaccused = (cardsOf(frames.at(-1)?.review)?.unaccused ?? []).map(
    ({ entry, seat, offence }): Incident => ({ is: 'unaccused', frame: entry + 1, seat, offence }),
  );
  const notes = (record.notes ?? [])
    .filter(({ entry, note }) => entry < frames.length && note !== 'other')
    .map(({ entry, seat = null, note, at_ms }): Incident => ({
      is: 'note',
      frame: entry,
      seat,
      note,
      at_ms,
    }));
  return [...played, ...unaccused, ...notes].sort((a, b) => a.frame - b.frame);
}

export function cutsOf({ record }: Replay): Cut[] {
  const cuts: Cut[] = [];
  let shuffle = { seed: '', commitment: null as string | null };
  for (const entry of record.log) {
    if (entry.do === 'shuffle')
      shuffle = { seed: entry.seed, commitment: entry.commitment ?? null };
    if (entry.do !== 'cut') continue;
    const own = entry.seat != null && !entry.by && !record.bots?.[entry.seat];
    const by = own ? (entry.seat ?? null) : null;
    cuts.push({ ...shuffle, round: cuts.length + 1, by, text: entry.text });
  }
  return cuts;
}

/** A seat's worst decisions, the worst first. Less than half a point is within the coach's error. */
export const costliest = (advice: readonly Advice[], seat: number, most = 3): Advice[] =>
  advice
    .filter((one) => one.seat === seat && one.cost >= 0.5)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, most);
