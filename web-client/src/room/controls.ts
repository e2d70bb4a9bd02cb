import type { Answer, Controls, GameTypes } from '../games/contract';
import type { AnyAction, Problem } from '../generated/protocol';
import { toast } from '../lib/notices.svelte';
import { describe } from '../strings/problems';
import type { Reply } from './connection';
import type { Match } from './match.svelte';
import type { Session } from './session.svelte';

/** The board already shows these: the table moved on, perhaps from the player's other tab. */
const SELF_EVIDENT: Problem['code'][] = ['stale', 'already_played'];

function answerTo(reply: Reply): Answer<GameTypes> {
  if (reply.type === 'ack') return { ok: true, hint: reply.hint ?? undefined };
  if (!reply.refusal && !SELF_EVIDENT.includes(reply.code)) toast(describe(reply));
  return { ok: false, problem: reply, refusal: reply.refusal ?? undefined };
}

export function controlsFor(
  session: Pick<Session, 'connection' | 'held'>,
  match: Match,
  hints: boolean,
): Controls<GameTypes> {
  const { connection } = session;
  return {
    async play(action, turn = match.turn) {
      const command = { type: 'play', turn, action: action as AnyAction } as const;
      const reply = await connection.play(command, () => (session.held = command));
      if (session.held === command) session.held = null;
      return answerTo(reply);
    },
    shown(turn) {
      if (!match.overlooked) connection.tell({ type: 'shown', turn });
    },
    wave: (turn) => void connection.ask({ type: 'wave', turn }),
    hint: hints ? () => connection.ask({ type: 'hint' }).then(answerTo) : undefined,
  };
}
