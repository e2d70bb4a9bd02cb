import type { Game } from '../contract';
import Board from './Board.svelte';
import { actionText, narrate } from './narrate';
import { t } from './strings';
import Summary from './Summary.svelte';
import type { Types } from './types';

export default {
  Board,
  Summary,
  options: () => import('./Options.svelte'),
  rulesSheet: () => import('./RulesSheet.svelte'),
  describe: (rules) => [
    rules.stop_at_25 === false ? t.playOn : t.stopAt25,
    ...(rules.start ? [t.setPosition] : []),
  ],
  awaited: (view) => view.to_move ?? null,
  isSetUp: ({ start }) => Boolean(start),
  answering: ({ offer }) => (offer ? 1 - offer.by : null),
  resigned: ({ ending }) =>
    ending?.end === 'resigned' ? [0, 1].filter((seat) => !ending.winners.includes(seat)) : [],
  resignation: { do: 'resign' },
  narrate: (event, view, players, reader) => narrate(event, players, reader ?? null, view),
  nameAction: actionText,
} satisfies Game<Types>;
