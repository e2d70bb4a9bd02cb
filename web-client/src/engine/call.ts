import type { GameKind, Problem } from '../generated/protocol';
import { answer, installNetwork } from './built/engine';
import type { Answer, Question } from './messages';

type Unanswered = { problem: Problem } | { needs: GameKind };

/** Asks the Rust code, and gives it a game's network of weights the first time that it needs one. */
export async function call(
  question: Question,
  fetchNetwork: (game: GameKind) => Promise<Uint8Array>,
): Promise<Answer> {
  try {
    return { reply: JSON.parse(answer(question.kind, question.request)) };
  } catch (thrown) {
    if (typeof thrown !== 'string') throw thrown;
    const why = JSON.parse(thrown) as Unanswered;
    if ('problem' in why) return why;
    if (installNetwork(why.needs, await fetchNetwork(why.needs)))
      return call(question, fetchNetwork);
    return { failure: `The network for ${why.needs} did not load.` };
  }
}
