import type en from './en';

export default {
  standing: (name, place, of) => `Niveau ${place} sur ${of} : ${name}`,
  choose: 'Choisir le niveau de l’ordinateur',
  yourLevel: 'Votre niveau',
  howItMoves:
    'Une victoire vous fait monter d’un niveau, et deux défaites de suite descendre d’un.',
  hints: {
    beginner: 'Fait des erreurs. Idéal pour une première partie.',
    novice: 'Voit les prises faciles et manque les autres.',
    apprentice: 'Voit la plupart des prises, mais compte mal les longues.',
    greedy: 'Prend tout ce qu’il peut, sans jamais prévoir.',
    casual: 'Regarde ce qu’il vous laisse, guère plus.',
    keen: 'Prévoit de temps en temps.',
    careful: 'Prévoit une fois sur deux.',
    steady: 'Prévoit le plus souvent, mais se laisse distraire.',
    regular: 'Tend des pièges simples et se trompe parfois.',
    shrewd: 'Tend des pièges et se trompe rarement.',
    club: 'Prévoit ses coups, comme un joueur de club.',
    skilled: 'Prévoit six coups.',
    seasoned: 'Prévoit huit coups.',
    veteran: 'Prévoit douze coups.',
    champion: 'Joue souvent aussi bien que l’expert.',
    expert: 'Joue de son mieux.',
  },
} satisfies typeof en;
