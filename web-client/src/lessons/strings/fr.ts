import type en from './en';

export default {
  learn: (game) => `Apprendre : ${game}`,
  progress: (step, of) => `Étape ${step} sur ${of}`,
  you: 'Vous',
  opponent: 'Adversaire',
  next: 'Suivant',
  again: 'Réessayer',
  skip: 'Passer cette étape',
  done: 'À vous de jouer',
  computer: 'Jouer contre l’ordinateur',
  friends: 'Jouer entre amis',
  restart: 'Refaire la leçon',
  strategyOf: (game) => `${game} : stratégie`,
  nextLesson: 'Leçon suivante : la stratégie',
  puzzles: 'Résoudre des problèmes',
  practise:
    'Ces réflexes viennent avec la pratique. Les problèmes les exercent, et il y en a un nouveau chaque jour.',
  closing: {
    elewenjewe:
      'Chaque carte ramassée vaut un point, et qui joue la dernière carte prend ce qui reste sur la table. Contre l’ordinateur, vous pouvez toujours demander un conseil.',
    awele:
      'Le premier à prendre 25 graines gagne. Quand il en reste peu, on s’accorde souvent pour les partager. Contre l’ordinateur, vous pouvez toujours demander un conseil.',
  },
  elewenjewe: {
    matching: {
      title: 'Faire la paire',
      task: 'Touchez votre Dame, puis la Dame sur la table, puis Ramasser.',
      passed: 'Les deux cartes vont dans votre tas, et chacune vaut un point.',
      missed: 'Une carte ramasse son égale. Jouez votre Dame sur l’autre Dame.',
    },
    trailing: {
      title: 'Rien à prendre',
      task: 'On joue une carte à chaque tour. Ici rien ne va : choisissez une carte, puis Poser.',
      passed: 'Elle reste sur la table, et chacun peut la ramasser.',
      missed: 'Choisissez une de vos cartes, puis Poser.',
    },
    sums: {
      title: 'Additionner',
      task: 'Une carte prend aussi des cartes dont la somme fait sa valeur. Ramassez deux cartes avec votre 9.',
      passed: '2 + 7 = 9. Les figures n’ont pas de valeur : elles ne font que des paires.',
      missed: 'Trouvez sur la table deux cartes qui font 9.',
    },
    sets: {
      title: 'Plusieurs groupes',
      task: 'Une carte prend tous les groupes qui font sa valeur. L’As vaut 1. Ramassez cinq cartes avec votre 7.',
      passed: '7, 6 + 1 et 5 + 2 : six points en un tour.',
      missed: 'C’était permis, mais votre 7 peut prendre cinq cartes d’un coup.',
    },
    esun: {
      title: 'Bâtir un tas',
      task: 'Bâtissez un Esun : votre 3 et le 5, puis Bâtir. Au tour suivant, ramassez le tas avec votre 8.',
      passed:
        'Un tas se prend toujours en entier. Mais un adversaire avec un 8 aurait pu vous devancer !',
      missed: 'Bâtissez d’abord avec le 3 et le 5. Puis ramassez ce tas avec le 8.',
    },
    yoruba: {
      title: 'Règles yorùbá',
      task: 'Certaines tables interdisent une valeur en double, votre carte comprise : c’est Dodo. Ramassez quatre cartes avec votre 10.',
      passed: '7 + 3 et 6 + 4, sans valeur en double.',
      missed: 'C’était permis, mais deux groupes de 10 prennent quatre cartes.',
    },
    accusing: {
      title: 'Démasquer un tricheur',
      task: 'À une table traditionnelle, une prise fausse reste valable si personne ne dit rien. Le compte y est-il ?',
      passed:
        '3 + 5 ne fait pas 9. C’est Itakuta, et les cartes reviennent. Attention : une fausse accusation est sanctionnée aussi.',
      missed: 'Le tricheur s’en tire : 3 + 5 ne fait pas 9. Accusez avant de jouer.',
    },
  },
  awele: {
    sowing: {
      title: 'Semer',
      task: 'La rangée proche est la vôtre. Choisissez un de ses trous et regardez les graines tourner.',
      passed: 'Une graine tombe dans chacun des trous suivants, dans le sens antihoraire.',
      missed: '',
    },
    capturing: {
      title: 'Prendre',
      task: 'Faites tomber votre dernière graine en face, dans un trou qui en compte alors 2 ou 3.',
      passed: 'Ces graines sont à vous. Le premier à 25 gagne.',
      missed: 'Cherchez en face un trou de 1 ou 2 graines, puis celui des vôtres qui y finit.',
    },
    runs: {
      title: 'Prendre une série',
      task: 'Les trous de 2 ou 3 juste avant le dernier sont pris aussi. Prenez trois trous en un coup.',
      passed: 'Sept graines d’un coup. Une série s’arrête à tout autre nombre.',
      missed: 'Un coup prend trois trous. Finissez plus loin dans la rangée d’en face.',
    },
    feeding: {
      title: 'Nourrir l’adversaire',
      task: 'La rangée d’en face est vide. Vous devez jouer un coup qui l’atteint.',
      passed: 'On ne laisse personne sans coup à jouer, si on peut l’éviter.',
      missed: '',
    },
    grand_slam: {
      title: 'Laisser quelque chose',
      task: 'Un coup qui viderait toute la rangée d’en face ne prend rien. Prenez sans tout prendre.',
      passed: 'Deux graines valent mieux qu’un grand chelem, qui n’en prend aucune.',
      missed: 'Cela n’a rien pris. Ne prenez que le premier trou d’en face.',
    },
  },
  strategy: {
    elewenjewe: {
      safe_trail: {
        title: 'Poser avec soin',
        task: 'Vous ne pouvez rien prendre. Posez la carte qui offre le moins à l’adversaire.',
        passed: 'Une figure ne fait que des paires : elle n’entre dans aucune somme.',
        missed: 'Maintenant un 5 ou un 6 prend deux cartes, et un 9 les prend toutes les trois.',
      },
      pair: {
        title: 'Jouer une paire',
        task: 'Posez un de vos Valets. Au tour suivant, ramassez-le avec l’autre.',
        passed: 'Avec deux Valets en main, vous risquez moins que l’adversaire en ait un.',
        missed: 'Posez d’abord un Valet, puis prenez-le avec son jumeau.',
      },
      order: {
        title: 'Prendre ce qui est menacé',
        task: 'Vous avez deux prises. Commencez par celle que l’adversaire pourrait vous enlever, puis faites l’autre.',
        passed:
          'Vous voyiez les quatre Rois : ils pouvaient attendre. Comptez les cartes, et vous saurez ce qui ne risque rien.',
        missed:
          'Personne d’autre ne peut avoir un Roi, mais un 7, si. Prenez le 7, puis les trois Rois.',
      },
    },
    awele: {
      defending: {
        title: 'Garder ses petits trous',
        task: 'Vos trous de 1 ou 2 graines peuvent être pris. L’un d’eux est menacé : sauvez-le.',
        passed: 'Videz un trou menacé, ou portez-le à 3.',
        missed: 'Le trou f finit toujours dans votre trou B. Semez B, ou ajoutez-y une graine.',
      },
      replies: {
        title: 'Regarder la réponse',
        task: 'Vous avez deux prises. Choisissez celle qui n’en laisse aucune à l’adversaire.',
        passed: 'Trois graines, et le trou qui vous menaçait a disparu.',
        missed: 'Le trou f prend maintenant plus que vous. Prenez plutôt ce trou.',
      },
      large_cup: {
        title: 'Bâtir un grenier',
        task: 'Un trou de 12 graines ou plus fait tout le tour et repasse en face. Jouez le vôtre.',
        passed:
          'Les trous vides sont sa meilleure proie : le premier tour les garnit, le second les prend.',
        missed: 'Semez les 15 graines. Elles sautent leur propre trou et finissent en d.',
      },
      waiting: {
        title: 'Garder ses graines',
        task: 'En fin de partie, chaque graine envoyée en face donne des coups à l’adversaire. Ne lui en donnez aucune.',
        passed: 'Ménagez ces coups d’attente. Le premier qui n’en a plus doit donner ses graines.',
        missed: 'Des graines sont passées en face. Cherchez le trou qui finit dans votre rangée.',
      },
    },
  },
} satisfies typeof en;
