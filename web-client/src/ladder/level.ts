import type { GameKind, Level } from '../generated/protocol';
import { device } from '../lib/storage';

/** The bot that "Play the computer" seats. */
export const levelToPlay = (game: GameKind): Level =>
  (device.get(`level.${game}`) as Level | null) ?? 'beginner';

export const keepLevel = (game: GameKind, level: Level): void => device.set(`level.${game}`, level);
