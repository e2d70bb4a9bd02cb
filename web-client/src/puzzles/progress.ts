// What the player has solved, kept on this device.
import type { GameKind } from '../generated/protocol';
import { device } from '../lib/storage';
import type { Puzzle } from './collection';

/** `tried` is after a miss or a hint, and solving it then makes it `solved` and never `clean`. */
type Mark = 'tried' | 'solved' | 'clean';

export interface Progress {
  marks: Partial<Record<string, Mark>>;
  /** The last day whose puzzle was solved on that day, and how many days in a row led up to it. */
  day: number;
  streak: number;
}

export function progressOf(game: GameKind): Progress {
  const blank = { marks: {}, day: 0, streak: 0 };
  try {
    return { ...blank, ...(JSON.parse(device.get(`puzzles.${game}`) ?? '{}') as object) };
  } catch {
    return blank;
  }
}

/** Reads afresh each time, because another tab may have solved something. */
function change(game: GameKind, edit: (progress: Progress) => void): void {
  const progress = progressOf(game);
  edit(progress);
  device.set(`puzzles.${game}`, JSON.stringify(progress));
}

export const noteHelp = (game: GameKind, id: string): void =>
  change(game, ({ marks }) => (marks[id] ??= 'tried'));

/** `day` is given if this is that day's puzzle. */
export function noteSolved(game: GameKind, id: string, day?: number): void {
  change(game, (progress) => {
    const mark = progress.marks[id];
    progress.marks[id] = mark === 'tried' ? 'solved' : (mark ?? 'clean');
    if (day === undefined || day === progress.day) return;
    progress.streak = streakOn(progress, day) + 1;
    progress.day = day;
  });
}

/** A streak lasts until a whole day has gone by without its puzzle. */
export const streakOn = ({ day, streak }: Progress, today: number): number =>
  today - day <= 1 ? streak : 0;

export const isSolved = ({ marks }: Progress, { id }: Puzzle): boolean =>
  marks[id] === 'solved' || marks[id] === 'clean';

/** The first unsolved puzzle after `current`, going round to the start. */
export function nextUnsolved(
  puzzles: readonly Puzzle[],
  progress: Progress,
  current?: Puzzle,
): Puzzle | undefined {
  const at = current ? puzzles.indexOf(current) : -1;
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))];
  return others.find((puzzle) => !isSolved(progress, puzzle));
}
