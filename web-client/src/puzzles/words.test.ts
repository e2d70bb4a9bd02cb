import { expect, test } from 'vitest';
import { withStrings } from '../i18n/catalogue.svelte';
import { Attempt, type Judgement } from '../lessons/attempt.svelte';
import { t } from './strings';
import { wordsFor } from './words';

/** What is said while the board shows each move, and once it has shown the last. */
async function said(...course: Judgement['progress'][]): Promise<string[]> {
  await withStrings(() => Promise.resolve());
  const rest = { rules: {}, seat: 0, view: {}, refusal: null, solution: [] };
  const judge = ({ length }: unknown[]) =>
    Promise.resolve<Judgement>({
      ...rest,
      events: length > 0 ? [{ by: null }] : [],
      progress: course[length - 1] ?? 'playing',
    });
  const attempt = await Attempt.start({ judge });
  const words = [];
  while (attempt.controls) {
    await attempt.controls.play({}, attempt.turn);
    words.push(wordsFor('run', attempt));
    attempt.steps = [];
  }
  return [...words, wordsFor('run', attempt)];
}

test('a wrong move is never called right while the board shows it', async () => {
  expect(await said('missed')).toEqual([t.themes.run.task, t.themes.run.missed]);
  expect(await said('playing', 'passed')).toEqual([t.goOn, t.goOn, t.themes.run.passed]);
});
