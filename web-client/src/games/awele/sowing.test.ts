import { expect, test } from 'vitest';
import { vectors } from '../vectors';
import { CUPS, landing, path } from './sowing';
import type { Cup } from './types';

interface Trace {
  log: { seat: number; cup?: Cup; after?: { cups: number[]; captured: number[] } }[];
}

test('the preview foretells every sowing of the vectors', () => {
  const met = { captures: 0, laps: 0 };
  for (const { log } of vectors<Trace>('awele', 'traces')) {
    let before = { cups: Array<number>(12).fill(4), captured: [0, 0] };
    for (const { seat, cup, after } of log) {
      if (!cup || !after) continue;
      const from = CUPS.indexOf(cup);
      const { sown = [], run = [], captures = 0 } = landing(before.cups, from) ?? {};
      expect(sown.map((seeds, at) => (run.includes(at) ? 0 : seeds))).toEqual(after.cups);
      expect((before.captured[seat] ?? 0) + captures).toBe(after.captured[seat]);
      met.captures += Math.sign(captures);
      met.laps += Number((before.cups[from] ?? 0) > 11);
      before = after;
    }
  }
  expect(Math.min(met.captures, met.laps)).toBeGreaterThan(0);
});

test('a lap skips the cup that it came from, every time round', () => {
  expect(path(2, 23).filter((cup) => cup === 2)).toEqual([]);
  expect(path(2, 23).at(-1)).toBe(3);
});

test('a grand slam is foretold, and captures nothing', () => {
  const cups = [3, 0, 1, 0, 2, 2, 1, 2, 0, 0, 0, 0];
  expect(landing(cups, 5)).toMatchObject({ last: 7, grandSlam: true, captures: 0, run: [] });
  expect(landing(cups, 4)).toMatchObject({ last: 6, grandSlam: false, captures: 2, run: [6] });
  expect(landing(cups, 1)).toBeNull();
});
