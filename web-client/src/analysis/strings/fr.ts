import type en from './en';

export default {
  title: 'Plateau d’analyse',
  sides: ['Sud', 'Nord'],
  steps: 'Parcours des coups',
  turnBoard: 'Retourner le plateau',
  start: 'Début',
  afterMove: (move) => `Après ${move}.`,

  values: 'Valeur des trous',
  valuesFor: (name) => `Graines d’avance à la fin, pour ${name}.`,
  valuesOff: 'Masquée, pour vous laisser réfléchir.',
  gameOver: 'La partie s’arrête ici.',
  depth: (depth) => `Profondeur ${depth}.`,
  thinking: 'Calcul en cours…',
  thinkOn: 'Calculer plus loin',
  best: 'Meilleur coup.',
  win: 'Gain',
  loss: 'Perte',
  exact: 'exact',
  forced: 'certitude',
  exactMeans:
    'Une valeur exacte termine la partie, ou vient de la table de finales. Celle-ci joue jusqu’à la dernière graine, et compte un jeu sans fin comme un partage égal.',
  addLine: (cup) => `Ajouter la ligne du trou ${cup} aux coups`,

  noMoves: 'Semez un trou. Vous jouez les deux camps.',
  variation: 'Variante',
  commentOn: (move) => `Commentaire sur ${move}`,
  commentOnStart: 'Commentaire sur le début',
  judgement: 'Juger le coup',
  judgements: {
    '!!': 'Brillant',
    '!': 'Bon',
    '!?': 'Intéressant',
    '?!': 'Douteux',
    '?': 'Erreur',
    '??': 'Gaffe',
  },
  promote: 'En faire la ligne principale',
  remove: 'Supprimer à partir d’ici',
  removeAll: (move) => `${move} sera supprimé, avec tous les coups et commentaires qui suivent.`,
  delete: 'Supprimer',
  tooManyMoves: (most) => `Un plateau contient au plus ${most} coups.`,

  playOn: 'Jouer à partir d’ici',
  youPlay: 'Vous jouez',
  turnedRound: 'Dans la partie, votre rangée s’appellera A à F.',
  opponent: 'Adversaire',
  play: 'Jouer',
  coach: 'Demander au coach',
  export: 'Exporter en OGN',
  import: 'Importer',
  paste: 'Collez une partie (OGN) ou une position (FEN)',
  unreadable: 'Impossible d’ouvrir ceci.',
  badPosition: 'Cette position ne peut pas se jouer.',
  positionNeeds:
    'Il faut 12 trous, 2 réserves de prises, 48 graines en tout, et un coup permis au joueur qui a le trait.',
  firstOfSeveral: 'C’est la première de plusieurs parties. « Ouvrir une partie » les liste toutes.',

  setUp: 'Créer une position',
  cups: 'Graines de chaque trou',
  capturedBy: (name) => `Prises par ${name}`,
  seedsPlaced: (placed, all) => `Graines placées : ${placed} sur ${all}.`,
  clear: 'Tout vider',
  shareOut: 'Partager le reste en prises',
  toMove: 'Trait',
  analyseIt: 'Analyser cette position',

  link: 'Lien vers cette position',
  linkHolds:
    'Le lien contient les coups jusqu’ici. Pour transmettre variantes et commentaires, exportez en OGN.',
  fen: 'La position en FEN',
  copyFen: 'Copier la FEN',

  boards: 'Vos plateaux',
  boardsKept: (most) =>
    `Cet appareil garde les ${most} derniers plateaux que vous avez travaillés.`,
  noRoom:
    'Cet appareil n’a plus de place pour garder ce plateau. Exportez-le avant de partir, ou supprimez-en d’autres.',
  newBoard: 'Nouveau plateau',
  deleteBoard: (title) => `Supprimer « ${title} »`,
  deleteBoardText: 'Ses variantes et ses commentaires seront perdus.',
} satisfies typeof en;
