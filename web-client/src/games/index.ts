// A game is registered by its folder, which is named as the server names the game.
import type { GameKind } from '../generated/protocol';
import { withStrings } from '../i18n/catalogue.svelte';
import type { Game } from './contract';

const games = import.meta.glob<Game>('./*/index.ts', { import: 'default' });

export function loadGame(kind: GameKind): Promise<Game> {
  const load = games[`./${kind}/index.ts`];
  return load ? withStrings(load) : Promise.reject(new Error(`This client has no ${kind}.`));
}
