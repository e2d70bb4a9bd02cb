// Where the player stands among a game's bots, and how a match moves them.
import type { GameKind, Level, MatchList } from '../generated/protocol';
import { api } from '../lib/api';
import { device } from '../lib/storage';
import { keepLevel, levelToPlay } from './level';

const LOSSES_TO_DROP = 2;
const MATCHES_ASKED = 20;
/** More than are asked for, so that none of those is counted again. */
const MATCHES_KEPT = 100;

/** A finished match between the player and one bot. */
export interface Duel {
  id: string;
  level: Level;
  result: 'won' | 'drawn' | 'lost';
}

export const resultOf = (won: boolean, botWon: boolean): Duel['result'] =>
  won === botWon ? 'drawn' : won ? 'won' : 'lost';

function moveTo(game: GameKind, level: Level, losses = 0): void {
  keepLevel(game, level);
  device.set(`losses.${game}`, String(losses));
}

export const chooseLevel = (game: GameKind, level: Level): void => moveTo(game, level);

/**
 * Counts a match once, however often its result is seen. `levels` are the game's, weakest first.
 * A match against a weaker bot than the player's own says nothing new, and nor does a loss to a
 * stronger one.
 */
export function count(game: GameKind, levels: readonly Level[], { id, level, result }: Duel): void {
  const counted = device.get(`counted.${game}`)?.split(' ') ?? [];
  if (counted.includes(id)) return;
  device.set(`counted.${game}`, [id, ...counted].slice(0, MATCHES_KEPT).join(' '));
  const own = levels.indexOf(levelToPlay(game));
  const met = levels.indexOf(level);
  if (result === 'won' && met >= own) return moveTo(game, levels[met + 1] ?? level);
  if (met !== own) return;
  const losses = result === 'lost' ? Number(device.get(`losses.${game}`)) + 1 : 0;
  if (losses < LOSSES_TO_DROP) moveTo(game, level, losses);
  else moveTo(game, levels[met - 1] ?? level);
}

/** Counts what the player finished on other devices, or left before the result showed. */
export async function catchUp(game: GameKind, levels: readonly Level[]): Promise<void> {
  const { matches } = await api<MatchList>(`/me/matches?game=${game}&limit=${MATCHES_ASKED}`);
  for (const { id, seat, players } of matches.reverse()) {
    const rival = players.length === 2 ? players[1 - seat] : undefined;
    const result = resultOf(players[seat]?.won === true, rival?.won === true);
    if (rival?.bot) count(game, levels, { id, level: rival.bot, result });
  }
}
