export default {
  unaccused: (name: string, offence: string) =>
    `Illegal play by ${name} that nobody accused: ${offence}.`,
  played: 'Played',
  taken: 'Took',
  pile: 'Pile',
  kept: 'In hand',
  verdict: 'Verdict',
  legal: 'Every set fits the card, so the play was legal.',
  shuffles: 'Shuffles',
  round: (round: number) => `Round ${round}.`,
  cutBy: (name: string) => `${name} cut.`,
  nobodyCut: 'No person made the cut, so nothing proves that chance chose the order.',
  seedFits: 'The seed fits the commitment.',
  seedWrong: 'The seed does not fit the commitment!',
  commitment: 'Commitment, shown before the cut',
  cutText: 'Cut',
  seed: 'Seed',
};
