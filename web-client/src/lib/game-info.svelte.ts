import type { GameInfo, GameKind } from '../generated/protocol';
import { serverInfo } from './api';

let games = $state.raw<GameInfo[]>();

/** A game's seats and bots, once the server has told them. Until then each call asks again. */
export function gameInfo(kind: GameKind): GameInfo | undefined {
  if (!games)
    serverInfo().then(
      (server) => (games = server.games),
      () => undefined,
    );
  return games?.find(({ game }) => game === kind);
}
