import type en from './en';

export default {
  toReplay: 'Retour à la partie',
  points: {
    elewenjewe: (written, count) => `${written} carte${count >= 2 ? 's' : ''}`,
    awele: (written, count) => `${written} graine${count >= 2 ? 's' : ''}`,
  },

  findBetter: 'Trouvez un meilleur coup',
  inTheMatch: (number, move, cost) => `Coup ${number} joué : ${move} Il a coûté environ ${cost}.`,
  wellFound: 'Bien trouvé !',
  notYet: 'Pas encore',
  verdicts: {
    best: 'C’est le coup du coach.',
    good: 'C’est à peu près aussi bon que le coup du coach.',
    same: 'C’est le coup qui a été joué dans la partie.',
  },
  alsoCostly: (cost) => `Cela coûterait environ ${cost}.`,

  takesMore: (better, played) =>
    `Il prend ${better} tout de suite, et le coup joué ${played ? `prenait ${played}` : 'ne prenait rien'}.`,
  denies: (points) => `Le coup joué laisse l’adversaire prendre ${points} tout de suite.`,
  reasons: {
    wins: 'Il gagne contre toute défense.',
    avoids_loss: 'Le coup joué perd contre le meilleur jeu.',
    builds: 'Il construit un tas que vous ramasserez ensuite.',
    takes_later: 'Il prépare de plus grosses prises aux coups suivants.',
    gives_less: 'Il laisse moins à prendre au camp adverse.',
    position: 'Il ne gagne rien tout de suite, mais vous place mieux pour la suite.',
  },
  guessed: 'Les autres mains sont devinées d’après ce que vous aviez vu.',

  tryAgain: 'Réessayer',
  showAnswer: 'Voir la réponse',
  showLine: 'Voir la suite',
  showAgain: 'Revoir',
  skip: 'Passer celui-ci',
  next: 'Suivant',
  allDone: 'C’était le dernier',
  found: (found, all) => `Vous avez trouvé un meilleur coup ${found} fois sur ${all}.`,
  startAgain: 'Tout reprendre',
} satisfies typeof en;
