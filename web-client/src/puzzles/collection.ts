// A game's puzzles, as `elewenjewe puzzles` wrote them: one to a line, the easiest first.
import type { GameKind } from '../generated/protocol';
import type en from './strings/en';

export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];
export type Theme = keyof typeof en.themes;

export interface Puzzle {
  id: string;
  theme: Theme;
  grade: Grade;
  /** The position and its answer, which only the engine reads. */
  text: string;
}

const DAY_MS = 86_400_000;
/** A prime, so that the days go through the whole collection, and jump between its grades. */
const DAILY_STRIDE = 137;

const FILES = {
  elewenjewe: () => import('./collections/elewenjewe.txt?raw'),
  awele: () => import('./collections/awele.txt?raw'),
} satisfies Record<GameKind, unknown>;

export async function loadPuzzles(game: GameKind): Promise<Puzzle[]> {
  const lines = (await FILES[game]()).default.trim().split(/\r?\n/);
  return lines.map((line) => {
    const [id, theme, grade, ...text] = line.split(' ');
    return { id, theme, grade, text: text.join(' ') } as Puzzle;
  });
}

/** Counts the days of the player's own calendar. */
export const dayOf = (date: Date): number =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

export const puzzleOfDay = (puzzles: readonly Puzzle[], day: number): Puzzle | undefined =>
  puzzles[(day * DAILY_STRIDE) % puzzles.length];
