import type { GameInfo, GameKind } from '../generated/protocol';
import { isKept } from '../offline/kept';
import { serverInfo } from './api';

/** The games' presets, seats and bots. With no network, a device that has the engine asks that. */
export const allGames = (): Promise<GameInfo[]> =>
  serverInfo().then(
    ({ games }) => games,
    async (failure: unknown) => {
      if (!isKept()) throw failure;
      return (await import('../engine/requests/games')).listGames();
    },
  );

let games = $state.raw<GameInfo[]>();

/** A game's seats and bots, once the server has told them. Until then each call asks again. */
export function gameInfo(kind: GameKind): GameInfo | undefined {
  if (!games)
    allGames().then(
      (all) => (games = all),
      () => undefined,
    );
  return games?.find(({ game }) => game === kind);
}
