import { beforeEach, expect, test } from 'vitest';
import type { Level } from '../generated/protocol';
import { device } from '../lib/storage';
import { levelToPlay } from './level';
import { chooseLevel, count, type Duel } from './standing';

const LEVELS: Level[] = ['beginner', 'novice', 'club', 'expert'];
let played = 0;

function after(level: Level, result: Duel['result'], id = `match${(played += 1)}`): Level {
  count('awele', LEVELS, { id, level, result });
  return levelToPlay('awele');
}

beforeEach(() => {
  for (const key of ['level', 'losses', 'counted']) device.remove(`${key}.awele`);
});

test('a win leads to the level above the beaten one, in that game only', () => {
  expect(after('beginner', 'won')).toBe('novice');
  expect(after('club', 'won')).toBe('expert');
  expect(after('expert', 'won')).toBe('expert');
  expect(levelToPlay('elewenjewe')).toBe('beginner');
});

test('only two losses in a row at the own level lead down', () => {
  chooseLevel('awele', 'club');
  expect([after('club', 'lost'), after('club', 'drawn')]).toEqual(['club', 'club']);
  expect([after('club', 'lost'), after('expert', 'lost')]).toEqual(['club', 'club']);
  expect(after('beginner', 'won')).toBe('club');
  expect([after('club', 'lost'), after('novice', 'lost')]).toEqual(['novice', 'novice']);
  chooseLevel('awele', 'beginner');
  expect([after('beginner', 'lost'), after('beginner', 'lost')]).toEqual(['beginner', 'beginner']);
});

test('a result that is seen again counts once, even after another level was chosen', () => {
  chooseLevel('awele', 'club');
  expect([after('club', 'lost', 'a'), after('club', 'lost', 'a')]).toEqual(['club', 'club']);
  expect(after('club', 'won', 'b')).toBe('expert');
  chooseLevel('awele', 'novice');
  expect(after('club', 'won', 'b')).toBe('novice');
});
