import type { ElewenjeweRules, ElewenjeweView } from '../generated/protocol';
import type { Attempt } from '../lessons/attempt.svelte';
import type { Theme } from './collection';
import { t } from './strings';

/** What the solver is told as things stand. */
export function wordsFor(theme: Theme, { progress, turn, now, first }: Attempt): string {
  const { task, passed, missed } = t.themes[theme];
  if (progress === 'missed') return missed;
  if (progress === 'passed') return passed;
  // While the board shows the deciding move, the words stay as they were.
  if (turn > (now.progress === 'playing' ? 0 : 1)) return t.goOn;
  if (theme === 'last_deal') {
    const [own = 0, other = 0] = (first.view as ElewenjeweView).held;
    return `${task} ${own > other ? t.youPlayLast : t.theyPlayLast}`;
  }
  const isYoruba = (now.rules as Partial<ElewenjeweRules>).yoruba;
  return isYoruba ? `${task} ${t.yoruba}` : task;
}
