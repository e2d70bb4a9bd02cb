import type en from './en';

const cards = (n: number) => `${n} carte${n > 1 ? 's' : ''}`;

export default {
  player: 'Joueur',
  roundShort: 'M',
  roundNumber: (round) => `Manche ${round}`,
  thisRound: 'En cours',
  scooped: 'Cartes',
  fines: 'Amendes',
  total: 'Total',
  verdicts: 'Décisions de l’arbitre',
  nextRound: 'Manche suivante',
  byRound: 'Scores par manche',
  wholeMatch: 'Toute la partie',
  uncounted: 'Les cartes ramassées sont comptées à la fin de la manche.',
  cutShort: (round) => `La manche ${round} n’a pas été finie et ne compte pas.`,
  noVerdicts: 'L’arbitre n’a encore rendu aucune décision.',
  shuffle: {
    right: (n) =>
      `Mélange vérifié : la graine correspond à l’engagement de l’arbitre${n > 0 ? ` et à votre jeu (${cards(n)})` : ''}.`,
    ownCut: 'Votre propre coupe a décidé de l’ordre.',
    otherCut: (name) => `${name} a coupé.`,
    nobodyCut: 'Personne n’a coupé : cela ne prouve donc pas que l’ordre est dû au hasard.',
    late: 'Cet appareil n’a vu l’engagement qu’après la coupe.',
    unseen: 'Cet appareil n’a pas suivi la manche et ne peut pas vérifier le mélange.',
    unavailable: 'Le mélange n’a pas pu être vérifié : le serveur est injoignable.',
    wrong_seed: 'Échec de la vérification : la graine n’est pas celle que l’arbitre avait promise.',
    wrong_cut: 'Échec de la vérification : l’arbitre a utilisé une autre coupe.',
    wrong_cards: 'Échec de la vérification : vos cartes ne sont pas celles que donne la graine.',
  },
} satisfies typeof en;
