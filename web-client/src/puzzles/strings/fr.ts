import type en from './en';

export default {
  title: (game) => `${game} : problèmes`,
  numbered: (number) => `Problème ${number}`,
  streak: (days) => (days === 1 ? '1 jour de suite' : `${days} jours de suite`),
  tally: (solved, of, clean) =>
    `Vous en avez résolu ${solved} sur ${of}${solved > 0 ? `, dont ${clean} du premier coup` : ''}.`,
  daily: 'Problème du jour',
  solveDaily: 'Résoudre le problème du jour',
  solvedToday: 'Résolu aujourd’hui',
  all: 'Tous les problèmes',
  next: 'Problème suivant',
  skip: 'Passer ce problème',
  strategy: 'Une courte leçon de stratégie',
  unknown: 'Ce problème n’existe pas.',
  captured: (own, other) => `Prises : vous ${own}, adversaire ${other}`,
  goOn: 'C’est juste. Trouvez maintenant le coup suivant.',
  youPlayLast: 'Vous jouez en dernier et prenez le reste.',
  theyPlayLast: 'Il joue en dernier et prend le reste.',
  yoruba: 'Règles yorùbá : aucune valeur en double.',
  scooped: 'Déjà ramassées, sur quatre de chaque valeur',
  grades: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile' },
  themes: {
    run: {
      name: 'Séries',
      task: 'Gagnez des graines en prenant plusieurs trous d’un coup. Il faut parfois le préparer.',
      passed: 'C’est ce qui gagne le plus, quelle que soit la réponse.',
      missed: 'Un autre coup gagne plus. Cherchez des trous voisins de 1 et 2 graines.',
    },
    large_cup: {
      name: 'Greniers',
      task: 'Gagnez des graines avec un trou qui fait tout le tour. Il n’est peut-être pas encore prêt.',
      passed: 'Le grenier a frappé au bon moment.',
      missed: 'Un autre coup gagne plus. Un tour fait 11 graines : comptez où finit le reste.',
    },
    feeding: {
      name: 'Nourrir',
      task: 'Un seul coup gagne la partie. N’oubliez pas qu’une rangée vide doit être nourrie.',
      passed: 'Vous avez gagné, et aucun autre coup n’y menait.',
      missed: 'La victoire vous échappe. Voyez ce qui est forcé quand une rangée est vide.',
    },
    endgame: {
      name: 'Finales',
      task: 'Un seul coup gagne la partie. Trouvez-le, et jouez jusqu’au bout.',
      passed: 'Vous avez gagné, et aucun autre coup n’y menait.',
      missed: 'La victoire vous échappe. Comptez les coups d’attente de chacun.',
    },
    largest_scoop: {
      name: 'La plus grosse prise',
      task: 'Prenez le plus de cartes possible en un seul coup.',
      passed: 'Aucun autre coup n’en prend autant.',
      missed: 'Un autre coup prend plus de cartes.',
    },
    safe_esun: {
      name: 'Un Esun sûr',
      task: 'Bâtissez le seul Esun qu’aucune carte encore cachée ne peut prendre.',
      passed: 'Toute autre carte capable de le prendre est visible ou déjà ramassée.',
      missed: 'Ce n’est pas le bon. Cherchez une valeur que l’adversaire ne peut plus avoir.',
    },
    legal: {
      name: 'Permis ou non ?',
      task: 'Vérifiez la prise de l’adversaire. Accusez si elle est fausse, sinon laissez passer.',
      passed: 'Bien jugé.',
      missed:
        'Vérifiez encore : les cartes doivent former des groupes qui font chacun la carte jouée.',
    },
    last_deal: {
      name: 'La dernière donne',
      task: 'L’adversaire tient toutes les cartes qui restent. Gagnez-en le plus possible.',
      passed: 'Le calcul l’emporte : aucun autre coup ne finit avec autant de cartes.',
      missed:
        'Un autre coup finit avec plus de cartes. Déduisez sa main, et ce qu’elle peut prendre.',
    },
  },
} satisfies typeof en;
