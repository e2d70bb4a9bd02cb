const cards = (n: number) => `${n} card${n === 1 ? '' : 's'}`;

export default {
  player: 'Player',
  roundShort: 'R',
  roundNumber: (round: number) => `Round ${round}`,
  thisRound: 'Now',
  scooped: 'Cards',
  fines: 'Fines',
  total: 'Total',
  verdicts: 'Verdicts',
  nextRound: 'Next round',
  byRound: 'Scores by round',
  wholeMatch: 'The whole match',
  uncounted: 'The piles are counted when the round is over.',
  cutShort: (round: number) => `Round ${round} was not finished, and does not count.`,
  noVerdicts: 'The referee has given no verdict yet.',
  shuffle: {
    right: (n: number) =>
      `Shuffle checked: the seed fits the referee’s commitment${n > 0 ? ` and your ${cards(n)}` : ''}.`,
    ownCut: 'Your own cut decided the order.',
    otherCut: (name: string) => `${name} cut.`,
    nobodyCut: 'No person made the cut, so this does not prove that chance chose the order.',
    late: 'This device saw the commitment only after the cut.',
    unseen: 'This device did not see the round played, so it cannot check the shuffle.',
    unavailable: 'The shuffle could not be checked, because the server cannot be reached.',
    wrong_seed: 'Shuffle check failed: the seed is not the one that the referee committed to.',
    wrong_cut: 'Shuffle check failed: the referee used another cut.',
    wrong_cards: 'Shuffle check failed: your cards are not those that the seed gives.',
  },
};
