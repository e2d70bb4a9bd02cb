import type { Who } from '../../shared/who';

const he = (who: Who) => (who.me ? 'You' : who.name);
const seeds = (n: number) => `${n} seed${n === 1 ? '' : 's'}`;

export default {
  seeds,
  ownRow: 'Your row',
  rowOf: (name: string) => `Row of ${name}`,
  cup: (cup: string, n: number) => `Cup ${cup}, ${seeds(n)}`,
  lastMove: 'last move',
  captured: 'captured',
  away: 'Away',
  standIn: 'Bot plays',
  toMove: 'to move',

  yourTurn: 'Your turn. Choose a cup in your row.',
  waitingFor: (name: string) => `${name} is to move.`,
  lands: (cup: string) => `The last seed lands in ${cup}.`,
  wouldCapture: (n: number) => `It captures ${n}.`,
  wouldSlam: 'A grand slam, so it captures nothing.',
  tapAgain: 'Tap again to sow.',
  skip: 'Skip',
  hint: 'Hint',
  sow: (cup: string) => `Sow cup ${cup}.`,

  offer: 'Offer an end',
  offerTitle: 'End by agreement',
  offerText: (n: number) =>
    `Share out the ${seeds(n)} on the board. The game ends if your opponent accepts.`,
  yourShare: 'Your share',
  fewer: 'One seed fewer',
  more: 'One seed more',
  ownRows: 'Own rows',
  finalScore: 'Final score',
  wouldWin: (who: Who) => `${he(who)} would win.`,
  wouldDraw: 'It would be a draw.',
  send: 'Send the offer',
  accept: 'Accept',
  decline: 'Decline',
  counter: 'Counter',

  sown: (who: Who, cup: string, n: number) => `${he(who)} sowed ${seeds(n)} from ${cup}.`,
  took: (who: Who, n: number) => `${he(who)} captured ${n}.`,
  grandSlam: 'Grand slam: a move that would take the whole row captures nothing.',
  mustFeed: (who: Who) => `One row is empty. ${he(who)} must feed it, with a move that reaches it.`,
  offered: (who: Who, score: string) => `${he(who)} offered to end at ${score}.`,
  accepted: (who: Who) => `${he(who)} accepted.`,
  declined: (who: Who) => `${he(who)} declined the offer.`,
  lapsed: 'The offer has lapsed.',
  resigned: (who: Who) => `${he(who)} resigned.`,
  timedOut: (who: Who) => `${he(who)} ran out of time.`,
  ends: {
    majority: 'More than half the seeds are captured. Each takes their own row.',
    repetition: 'The same position came round again. Each takes their own row.',
    no_feed: 'An empty row cannot be fed, so the player to move takes what is left.',
    no_capture: 'No capture is possible any more. The seeds go where play would take them.',
    agreed: 'The game ended by agreement.',
    resigned: 'The game ended by resignation.',
    time: 'The game was lost on time.',
  },
  tally: (captured: number, share: number) => `${captured} captured, ${share} from the board`,

  refusals: {
    game_over: 'The game is over.',
    no_such_seat: 'Only the two players can do that.',
    not_your_turn: 'It is not your turn.',
    not_your_cup: 'That cup is in your opponent’s row.',
    empty_cup: 'That cup is empty.',
    must_feed: 'Your opponent has no seeds: choose a cup that reaches their row.',
    wrong_share: 'The offer must share out all the seeds on the board.',
    already_offered: 'You may make one offer between two moves.',
    no_offer: 'That offer no longer stands.',
  },

  stopAt25: 'Stop at 25',
  stopAt25Line: 'The game ends as soon as a player has captured 25 seeds.',
  playOn: 'Play on past 25',
  playOnLine: 'The game goes on after a player has captured 25 seeds.',
  setPosition: 'From a set position',
  rules: [
    ['The aim', 'Capture more than half of the 48 seeds. The row nearest to you is yours.'],
    [
      'Sowing',
      'Take all the seeds from one of your cups and drop them one by one, anticlockwise. Twelve or more skip the cup that they came from.',
    ],
    [
      'Capturing',
      'If the last seed makes 2 or 3 in your opponent’s row, you capture them, and each cup of 2 or 3 just before it in that row.',
    ],
    [
      'Grand slam',
      'A move that would capture your opponent’s every seed may be played, but captures nothing.',
    ],
    [
      'Feeding',
      'If your opponent’s row is empty, you must sow into it. If you cannot, you take what is left and the game ends.',
    ],
    [
      'Agreeing',
      'At any time you may offer to share out the seeds on the board. An offer stands until the next move.',
    ],
  ],
  keyboard: ['Keyboard', 'Tab and the arrow keys move between the cups, and Enter or Space sows.'],
  ending: 'The end',
  endingLine: 'It also ends when a position repeats, or no capture is possible any more.',
};
