import type en from './en';

export default {
  title: (game) => `${game} sur ce téléphone`,
  pitch: {
    elewenjewe: 'Passez-vous le téléphone. Les mains sont cachées entre les tours.',
    awele: 'Posez le téléphone entre vous. Le côté d’en face est tourné vers son joueur.',
  },
  about:
    'Cette partie est enregistrée sur cet appareil à chaque coup. Elle n’est ni signée ni classée.',
  player: (number) => `Joueur ${number}`,
  nameOf: (number) => `Nom du joueur ${number}`,
  whoIs: (number) => `Qui est le joueur ${number}`,
  person: 'Une personne',
  addPlayer: 'Ajouter un joueur',
  cover: 'Entre deux tours',
  everyoneLooks: 'Tout le monde peut regarder',
  passTo: (name) => `Passez le téléphone à ${name}`,
  showHand: (name) => `Je suis ${name} : voir mes cartes`,
  anyoneAccuses: 'Quelqu’un accuse ?',
  accuses: (name) => `${name} accuse`,
  nobodyAccuses: 'Personne n’accuse',
  resigns: (name) => `${name} abandonne`,
  again: 'Revanche',
  otherPlayers: 'Autres joueurs ou règles',
  playedHere: 'Jouée sur cet appareil',
  unfinished: 'En cours.',
  againstBots: 'Contre l’ordinateur',
  goOn: 'Reprendre la partie',
  more: 'Autres parties de cet appareil',
  delete: 'Supprimer',
  deleteQuestion: 'Supprimer cette partie ?',
  deleteWarning: 'Elle n’existe que sur cet appareil. C’est définitif.',
  notHere: 'Cette partie n’est pas sur cet appareil.',
  overtaken: 'Cette partie a continué dans un autre onglet.',
  unstorable:
    'Ce navigateur ne peut pas enregistrer la partie. Libérez de l’espace, ou quittez la navigation privée.',
  noEngine: 'Le jeu n’a pas pu démarrer. Vérifiez la connexion, ou mettez le navigateur à jour.',
} satisfies typeof en;
