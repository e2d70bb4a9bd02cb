/** Follows a sowing with the eye, for the preview and the animation. The referee decides. */
import type { Cup } from './types';

export const CUPS = Array.from('ABCDEFabcdef') as Cup[];
export const ROW = 6;

export const ownerOf = (cup: number): 0 | 1 => (cup < ROW ? 0 : 1);

export const rowOf = (seat: number): number[] =>
  Array.from({ length: ROW }, (_, column) => seat * ROW + column);

export const seedsIn = (cups: readonly number[], among: number[]): number =>
  among.reduce((sum, cup) => sum + (cups[cup] ?? 0), 0);

/** The cups into which the seeds fall, in order. A lap skips the cup that it came from. */
export const path = (from: number, seeds: number): number[] =>
  Array.from({ length: seeds }, (_, seed) => (from + 1 + (seed % 11)) % 12);

export interface Landing {
  last: number;
  /** The cups that would be captured, from the last seed backwards. */
  run: number[];
  captures: number;
  /** The run holds the opponent's every seed, so nothing would be captured. */
  grandSlam: boolean;
  /** The board after sowing, before any capture. */
  sown: number[];
}

/** Null for an empty cup. */
export function landing(cups: readonly number[], from: number): Landing | null {
  const drops = path(from, cups[from] ?? 0);
  const last = drops.at(-1);
  if (last === undefined) return null;
  const sown = cups.map((seeds, cup) =>
    cup === from ? 0 : seeds + drops.filter((drop) => drop === cup).length,
  );
  const theirs = rowOf(1 - ownerOf(from));
  const run = [];
  for (let cup = last; theirs.includes(cup) && (sown[cup] === 2 || sown[cup] === 3); cup--) {
    run.push(cup);
  }
  const seeds = seedsIn(sown, run);
  const grandSlam = seeds > 0 && seeds === seedsIn(sown, theirs);
  return { last, run: grandSlam ? [] : run, captures: grandSlam ? 0 : seeds, grandSlam, sown };
}
