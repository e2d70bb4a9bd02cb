import type { Game } from '../contract';
import { naming } from '../shared/who';
import Board from './Board.svelte';
import { actionText, describe, narrate } from './narrate';
import Prose from './Prose.svelte';
import Summary from './Summary.svelte';
import type { Types } from './types';

export default {
  Board,
  Summary,
  Prose,
  options: () => import('./rules/Options.svelte'),
  rulesSheet: () => import('./rules/RulesSheet.svelte'),
  describe,
  awaited: (view) => (view.phase === 'cut' ? null : (view.awaited ?? null)),
  resigned: (view) => view.resigned,
  accusation: { do: 'accuse' },
  resignation: { do: 'resign' },
  narrate: (event, _view, players, reader) => narrate(event, naming(players, reader)),
  nameAction: actionText,
} satisfies Game<Types>;
