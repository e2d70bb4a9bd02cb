import type { GameKind } from '../../../generated/protocol';

export default {
  toReplay: 'Back to the replay',
  points: {
    elewenjewe: (written: string, count: number) => `${written} card${count === 1 ? '' : 's'}`,
    awele: (written: string, count: number) => `${written} seed${count === 1 ? '' : 's'}`,
  } satisfies Record<GameKind, unknown>,

  findBetter: 'Find a better move',
  inTheMatch: (number: number, move: string, cost: string) =>
    `Move ${number} was: ${move} It cost about ${cost}.`,
  wellFound: 'Well found!',
  notYet: 'Not yet',
  verdicts: {
    best: 'That is the coach’s move.',
    good: 'That is about as good as the coach’s move.',
    same: 'That is the move that was played in the match.',
  },
  alsoCostly: (cost: string) => `That would cost about ${cost}.`,

  takesMore: (better: string, played: string | null) =>
    `It wins ${better} at once, and the move played won ${played ?? 'none'}.`,
  denies: (points: string) => `The move played lets the opponent take ${points} at once.`,
  reasons: {
    wins: 'It wins against any defence.',
    avoids_loss: 'The move played loses against best play.',
    builds: 'It builds a pile for you to scoop next.',
    takes_later: 'It prepares to take more in the next moves.',
    gives_less: 'It leaves less for the other side to take.',
    position: 'It gains nothing at once, but leaves you better placed for later.',
  },
  guessed: 'The other hands are guessed from what you had seen.',

  tryAgain: 'Try again',
  showAnswer: 'Show the answer',
  showLine: 'See the line',
  showAgain: 'Show it again',
  skip: 'Skip this one',
  next: 'Next',
  allDone: 'That was the last one',
  found: (found: number, all: number) => `You found a better move in ${found} of ${all}.`,
  startAgain: 'Go through them again',
};
