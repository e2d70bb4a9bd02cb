import type { GameInfo } from '../../generated/protocol';
import { sharedEngine } from '../engine';

/** The `games` of `GET /server`. */
export const listGames = (): Promise<GameInfo[]> => sharedEngine.ask('games', null);
