// Who last played each game on this device, so that nobody types their name twice.
import type { GameInfo, GameKind, Level } from '../generated/protocol';
import { device } from '../lib/storage';

export interface Seat {
  name: string;
  bot: Level | '';
}

export const person = (): Seat => ({ name: '', bot: '' });

export const keepSeats = (game: GameKind, seats: Seat[]): void =>
  device.set(`seats.${game}`, JSON.stringify(seats));

export function lastSeats(game: GameKind, info: GameInfo | undefined): Seat[] {
  const seats = JSON.parse(device.get(`seats.${game}`) ?? '[]') as Seat[];
  const stillFits = seats.every(({ bot }) => !bot || info?.bots.includes(bot));
  return seats.length > 0 && stillFits ? seats : [person(), person()];
}
