import type { Who } from '../../shared/who';

const he = (who: Who) => (who.me ? 'You' : who.name);
const him = (who: Who) => (who.me ? 'you' : who.name);
const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? '' : 's'}`;
const cards = (n: number) => count(n, 'card');

export default {
  pictureLetters: 'JQK',
  ranks: { 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' } as Record<number, string>,
  suits: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
  card: (rank: string, suit: string) => `${rank} of ${suit}`,
  joker: 'Joker',
  or: 'or',
  cards,
  terms: {
    Esun: 'A protected pile. Join a card with cards on the table, keeping in your hand a card that can scoop them all. Anyone may scoop it, but only whole. If it is still there when the hands are empty, its builder is penalised.',
    Isiwo: 'Looking through your own scooped cards, to remember what has gone.',
    Ipalemo:
      '“Clearing up”: a joker scoops everything on the table. On an empty table it stays, and goes with the next scoop.',
    Itakuta: 'The offence of scooping cards that your card cannot take.',
    Dodo: 'Under Yorùbá rules, the offence of having the same rank twice in a build, or in a scoop of several cards.',
  },

  players: 'Players',
  hand: 'Your hand',
  palette: 'Cards on the table',
  emptyTable: 'The table is empty',
  dealer: 'Dealer',
  away: 'Away',
  standIn: 'Bot plays',
  resigned: 'Resigned',
  toPlay: 'to play',
  seat: (points: number, held: number, scooped: number) =>
    `${count(points, 'point')}, ${cards(held)} in hand, ${scooped} scooped`,
  ownPile: (n: number) => `Your scooped cards: ${n}`,
  pile: (held: string, builder: string) => `Pile built by ${builder}: ${held}`,
  brokenPile: 'nobody’s',
  round: (round: number, of: number) =>
    round > of ? `Extra round ${round - of}` : `Round ${round} of ${of}`,
  deal: (deal: number, of: number) => (deal === of ? 'Last deal' : `Deal ${deal} of ${of}`),

  yourTurn: 'Your turn. Choose a card.',
  chooseOwn: 'Now choose a card from your hand.',
  chooseTable: 'Choose cards to scoop, or trail.',
  chooseForfeit: (n: number) => `Choose ${cards(n)} to give up.`,
  jokerTakes: 'Ipalemo takes the whole table.',
  waitingFor: (name: string) => `${name} is to play`,
  cutting: 'Shuffling and cutting…',
  youMayAccuse: 'You may accuse.',
  anyAccusation: 'Does anyone accuse?',
  held: 'Your play waits while the others may still accuse.',
  noSum: 'Does not add up',
  canBuild: 'Makes an Esun',
  scoop: 'Scoop',
  build: 'Build',
  trail: 'Trail',
  forfeit: 'Give up',
  accuse: 'Accuse',
  wave: 'Fine by me',
  hint: 'Hint',
  toPlayWith: {
    scoop: (taken: string, card: string) => `Scoop ${taken} with the ${card}.`,
    build: (joined: string, card: string) => `Build on ${joined} with the ${card}.`,
  },
  toPlayAlone: {
    trail: (card: string) => `Trail the ${card}.`,
    forfeit: (card: string) => `Give up the ${card}.`,
  },
  askScoop: 'This does not add up',
  askBuild: 'This is not a legal pile',
  risk: {
    guided: 'The referee will refuse it.',
    strict: 'The referee will penalise it at once.',
    challenge: 'If someone accuses you, you will be penalised.',
  },
  chooseAgain: 'Choose again',
  playAnyway: 'Play it anyway',

  shuffled: (round: number, dealer: Who) =>
    `Round ${round}. ${he(dealer)} ${dealer.me ? 'deal' : 'deals'}.`,
  cut: (who: Who) => `${he(who)} cut the pack.`,
  refereeCut: 'The referee cut the pack.',
  dealt: (each: number) => `Dealt ${cards(each)} each.`,
  remainder: (left: string) => `The last of the pack went on the table: ${left}.`,
  trailed: (who: Who, card: string) => `${he(who)} trailed the ${card}.`,
  scooped: (who: Who, taken: string, card: string) =>
    `${he(who)} scooped ${taken} with the ${card}.`,
  scoopedUnseen: (who: Who, n: number) => `${he(who)} scooped ${cards(n)}.`,
  built: (who: Who, pile: string) => `${he(who)} built an Esun: ${pile}.`,
  ipalemo: (who: Who, n: number) =>
    n > 0
      ? `Ipalemo! ${he(who)} cleared the table.`
      : `Ipalemo on an empty table: the joker stays.`,
  accused: (who: Who, whom: Who) => `${he(who)} accused ${him(whom)}!`,
  offences: {
    itakuta: 'Itakuta',
    dodo: 'Dodo',
    false_esun: 'False Esun',
    broken_esun: 'Broken Esun',
    false_accusation: 'False accusation',
    touching: 'Touching',
  },
  verdict: (offence: string, who: Who) => `${offence} by ${him(who)}.`,
  wasLegal: 'The play was legal.',
  pileLeft: 'The pile was not scooped in time.',
  warned: 'A warning, this time.',
  lostCards: (lost: string) => `Back on the table: ${lost}.`,
  owes: (n: number) => `${cards(n)} from the hand must be given up.`,
  fined: (n: number) => `A fine of ${count(n, 'point')}.`,
  forfeited: (who: Who, card: string) => `${he(who)} gave up the ${card}.`,
  looked: (who: Who) => `Isiwo: ${him(who)} looked through ${who.me ? 'your' : 'their'} pile.`,
  swept: (who: Who, n: number) => `${he(who)} played last and took the ${cards(n)} left.`,
  unswept: (n: number) => `Nobody took the ${cards(n)} left.`,
  gaveUp: (who: Who) => `${he(who)} resigned.`,
  ended: 'The match is over.',

  pileNotAlone: 'A pile is scooped alone.',
  wrongRank: 'Pictures go only with their own rank.',
  tooHigh: (number: number, higher: string) => `${higher} is more than ${number}.`,
  wrongTotal: (number: number, total: number) =>
    `The cards make ${total}, which is not sets of ${number}.`,
  noGrouping: (number: number, total: number) =>
    `The cards make ${total}, but do not split into sets of ${number}.`,
  repeatedRank: (rank: string) => `Yorùbá rules allow no rank twice: ${rank}.`,
  needsInHand: (ranks: string) => `This pile needs another card in hand: ${ranks}.`,
  noCardTakes: 'No card could scoop this pile.',
  notNow: 'That cannot be played just now.',
  notThere: 'That card is no longer there.',
  notAtThisTable: 'This table’s rules do not allow that.',
  tooLateToAccuse: 'That play can no longer be accused.',

  scores: 'Scores',
  roundOver: (round: number) => `Round ${round} is over`,
  player: 'Player',
  roundShort: 'R',
  roundNumber: (round: number) => `Round ${round}`,
  thisRound: 'Now',
  scoopedHeading: 'Cards',
  fines: 'Fines',
  total: 'Total',
  offencesHeading: 'Offences',
  nextRound: 'Next round',
  nothingScooped: 'You have scooped nothing yet.',
  shuffle: {
    right: (n: number) =>
      `Shuffle checked: the seed fits the referee’s commitment${n > 0 ? ` and your ${cards(n)}` : ''}.`,
    ownCut: 'Your own cut decided the order.',
    otherCut: (name: string) => `${name} cut.`,
    serverCut: 'The server cut, so this does not prove that chance chose the order.',
    late: 'This device saw the commitment only after the cut.',
    unseen: 'This device did not see the round played, so it cannot check the shuffle.',
    unavailable: 'The shuffle could not be checked, because the server cannot be reached.',
    wrong_seed: 'Shuffle check failed: the seed is not the one that the referee committed to.',
    wrong_cut: 'Shuffle check failed: the referee used another cut.',
    wrong_cards: 'Shuffle check failed: your cards are not those that the seed gives.',
  },

  rounds: (n: number) => count(n, 'round'),
  yorubaRules: 'Yorùbá rules',
  jokers: 'Jokers',
  referees: { guided: 'Guided referee', strict: 'Strict referee', challenge: 'Accusations' },
};
