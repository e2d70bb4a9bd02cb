import { beforeEach, expect, test } from 'vitest';
import { device } from '../lib/storage';
import { dayOf, GRADES, loadPuzzles, puzzleOfDay } from './collection';
import { nextUnsolved, noteHelp, noteSolved, progressOf, streakOn } from './progress';
import en from './strings/en';

beforeEach(() => device.remove('puzzles.awele'));

test.each(['awele', 'elewenjewe'] as const)(
  'every puzzle of %s has words, and its day before any comes again',
  async (game) => {
    const puzzles = await loadPuzzles(game);
    expect(puzzles.every((one) => one.theme in en.themes && GRADES.includes(one.grade))).toBe(true);
    const days = puzzles.map((_, later) => puzzleOfDay(puzzles, 20_000 + later));
    expect(new Set(days).size).toBe(puzzles.length);
  },
);

test('a day turns at the midnight of the player’s own clock', () => {
  const day = dayOf(new Date(2026, 11, 31, 0, 0));
  expect(dayOf(new Date(2026, 11, 31, 23, 59))).toBe(day);
  expect(dayOf(new Date(2027, 0, 1, 0, 0))).toBe(day + 1);
});

test('only a first try without help is clean, and a later miss does not undo it', () => {
  noteHelp('awele', 'a');
  noteSolved('awele', 'a');
  noteSolved('awele', 'a');
  noteSolved('awele', 'b');
  noteHelp('awele', 'b');
  expect(progressOf('awele').marks).toEqual({ a: 'solved', b: 'clean' });
});

test('a streak counts each day once, and ends with a day that is missed', () => {
  for (const day of [100, 101, 101, 102]) noteSolved('awele', 'a', day);
  expect([102, 103, 104].map((day) => streakOn(progressOf('awele'), day))).toEqual([3, 3, 0]);
  noteSolved('awele', 'a', 104);
  expect(streakOn(progressOf('awele'), 104)).toBe(1);
});

test('the next puzzle is another unsolved one, and damaged progress counts as none', async () => {
  const puzzles = (await loadPuzzles('awele')).slice(0, 3);
  const [first, second, third] = puzzles;
  device.set('puzzles.awele', '{');
  expect(nextUnsolved(puzzles, progressOf('awele'))).toBe(first);
  noteSolved('awele', first?.id ?? '');
  expect(nextUnsolved(puzzles, progressOf('awele'), third)).toBe(second);
  noteSolved('awele', second?.id ?? '');
  expect(nextUnsolved(puzzles, progressOf('awele'), third)).toBeUndefined();
});
