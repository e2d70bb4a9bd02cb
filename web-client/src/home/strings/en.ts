import type { GameKind } from '../../generated/protocol';

export default {
  title: 'Eléwénjewé and Awèlé (Oware, Awalé, Ayò)',
  tagline: 'Two great games of West Africa',
  promise: 'Free, refereed, and with no account.',
  games: {
    elewenjewe: {
      otherNames: '',
      players: 'Cards · 2–6 players',
      about:
        'A Yorùbá fishing game from Nigeria, called Eléwénjewénómbàjenómbà in full. Each card that you scoop from the table is a point.',
    },
    awele: {
      otherNames: 'Also called Oware, Awalé or Ayò',
      players: 'Seeds · 2 players',
      about:
        'The sowing game of West Africa, under its name in Côte d’Ivoire. It is also known as oware, and its Yorùbá cousin is ayò.',
    },
  } satisfies Record<GameKind, unknown>,
  playComputer: 'Play the computer',
  findOpponent: 'Find an opponent',
  openTournaments: 'Open tournaments',
  liveMatches: 'Being played now',
  yourRatings: 'Your ratings',
  puzzles: 'Puzzles',
  playFriends: 'Invite friends',
  onThisPhone: 'Two on this phone',
  backToLocal: 'Back to the match on this device',
  keep: (kilobytes: number) => `Keep for offline (${kilobytes} kB)`,
  keeping: 'Downloading…',
  kept: 'Kept for offline: lessons, bots and analysis need no network.',
  notKept: 'The download did not finish. Check your connection and free space, and try again.',
  forget: 'Stop keeping it',
  haveCode: 'Have a table’s code?',
  rulesOfBoth: 'The rules of both games',
  playedBefore: 'I have played before',
  more: 'More',
  site: 'Site',
  places: {
    home: 'Home',
    matches: 'Matches',
    tournaments: 'Tournaments',
    clubs: 'Clubs',
    rules: 'Rules',
    you: 'You',
  },
  analysis: 'Analysis board',
  pastMatches: 'Your matches',
  runTournament: 'Run a tournament',
  yourTournaments: 'Your tournaments',
  openRecord: 'Open a record',
};
