import type en from './en';

export default {
  title: 'Eléwénjewé et Awèlé (Awalé, Oware, Ayò)',
  tagline: 'Deux grands jeux d’Afrique de l’Ouest',
  promise: 'Gratuits, arbitrés et sans compte.',
  games: {
    elewenjewe: {
      otherNames: '',
      players: 'Cartes · 2 à 6',
      about:
        'Un jeu de cartes yorùbá du Nigeria, de son nom complet Eléwénjewénómbàjenómbà. Chaque carte ramassée sur la table vaut un point.',
    },
    awele: {
      otherNames: 'Aussi appelé Awalé, Oware ou Ayò',
      players: 'Graines · à 2',
      about:
        'Le jeu de semailles d’Afrique de l’Ouest, sous son nom ivoirien. On l’appelle aussi awalé ou oware, et son cousin yorùbá est l’ayò.',
    },
  },
  playComputer: 'Jouer contre l’ordinateur',
  findOpponent: 'Trouver un adversaire',
  openTournaments: 'Tournois ouverts',
  liveMatches: 'En cours',
  yourRatings: 'Vos cotes',
  puzzles: 'Problèmes',
  playFriends: 'Entre amis',
  onThisPhone: 'À deux sur ce téléphone',
  backToLocal: 'Reprendre la partie sur cet appareil',
  keep: (kilobytes) => `Garder hors ligne (${kilobytes} ko)`,
  keeping: 'Téléchargement…',
  kept: 'Gardé hors ligne. L’ordinateur, les leçons, les problèmes et l’analyse se passent de réseau.',
  notKept: 'Le téléchargement a été interrompu. Réessayez : il reprendra où il s’est arrêté.',
  noRoom:
    'Ce navigateur n’a pas la place de le garder. Libérez de l’espace, ou quittez la navigation privée.',
  noNetwork:
    'Pas de réseau. Vous pouvez jouer contre l’ordinateur ou sur ce téléphone, et apprendre.',
  forget: 'Ne plus le garder',
  haveCode: 'Vous avez le code d’une table ?',
  rulesOfBoth: 'Les règles des deux jeux',
  playedBefore: 'J’ai déjà joué ici',
  more: 'Plus',
  site: 'Site',
  places: {
    home: 'Accueil',
    matches: 'Parties',
    tournaments: 'Tournois',
    clubs: 'Clubs',
    rules: 'Règles',
    you: 'Vous',
  },
  analysis: 'Analyse',
  pastMatches: 'Vos parties',
  runTournament: 'Organiser un tournoi',
  yourTournaments: 'Vos tournois',
  openRecord: 'Ouvrir une partie',
} satisfies typeof en;
