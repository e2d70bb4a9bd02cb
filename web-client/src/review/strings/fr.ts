import { de } from '../../i18n/french';
import type en from './en';

export default {
  review: 'Analyse',
  moves: 'Coups',
  incidents: 'Incidents',
  coach: 'Coach',
  details: 'Détails',
  tournament: 'Tournoi',
  analyse: 'Analyser cette position',
  linkToMove: 'Lien vers ce coup',

  controls: 'Commandes de lecture',
  position: 'Position dans la partie',
  toStart: 'Au début',
  stepBack: 'Coup précédent',
  stepOn: 'Coup suivant',
  toEnd: 'À la fin',
  autoplay: 'Lecture automatique',
  pause: 'Pause',
  earlierIncident: 'Incident précédent',
  laterIncident: 'Incident suivant',

  thisMove: 'Ce coup',
  move: (move) => (move === 0 ? 'Début' : `Coup ${move}`),
  moveOf: (move, all) => `Coup ${move} sur ${all}`,
  beforeMove: (move) => `Avant le coup ${move}`,
  opening: 'La partie va commencer.',
  playGoesOn: 'Le jeu continue.',
  took: (time) => `En ${time}.`,
  notDisclosed: (move) => `Le coup ${move} sera visible une fois sa manche comptée.`,
  notPlayed: (move) => `Le coup ${move} n’a pas encore été joué.`,
  viewpoint: 'Point de vue',
  allOpen: 'Cartes sur table',
  asSeat: (name) => `Vu par ${name}`,
  asSpectator: 'En spectateur',
  fromSide: (name) => `Côté ${name}`,
  scoreGraph: 'Score',

  live: 'La partie est en cours.',
  onlyScored: 'Les cartes ne sont montrées que pour les manches comptées.',
  unfinished: 'Cette feuille de partie s’arrête avant la fin de la partie.',
  asPlayed: 'Résultat sur la table :',
  amendment: 'Rectificatif de l’organisateur',
  effects: {
    standings_only: 'Seul le classement change.',
    next_pairing: 'La ronde suivante est appariée d’après ce résultat.',
    bracket_changed: 'Le tableau change.',
    replay: 'La partie est à rejouer.',
    later_rounds_stand: 'Les rondes suivantes restent telles qu’elles ont été appariées.',
  },

  noIncidents: 'Aucun incident dans cette partie.',
  chat: 'Discussion',
  said: (name, text) => `${name} : « ${text} »`,
  nothingSaid: 'Aucun message n’est conservé pour cette table.',
  moreSaid: 'Il y a trop de messages pour tous les afficher.',
  chatKept:
    'Seuls les organisateurs voient la discussion en revoyant la partie. Le serveur l’efface après un temps, et un joueur qui retire son nom retire aussi ses messages.',
  away: (name) => `${name} a perdu la connexion.`,
  connected: (name) => `Connexion ${de(name)}.`,

  coachPitch:
    'Le coach reprend la partie, montre qui avait l’avantage et trouve les coups les plus coûteux de chacun.',
  askCoach: 'Demander au coach',
  coachThinking: 'Le coach réfléchit…',
  coachReady: 'Le coach a terminé.',
  leadGraph: 'Qui avait l’avantage',
  costliest: (name) => `Coups les plus coûteux ${de(name)}`,
  flawless: 'Le coach n’a trouvé aucun coup coûteux.',
  better: (move) => `Mieux : ${move}`,
  learn: 'Apprendre de ses erreurs',
  retryAs: (name) => `Rejouer les erreurs ${de(name)}`,
  coachMethod: {
    elewenjewe:
      'Les chiffres sont des estimations, en cartes. Chaque coup est jugé sur ce que son auteur pouvait alors savoir.',
    awele:
      'Les chiffres sont des estimations, en graines, après une courte recherche par position.',
  },

  roundAndTable: (round, table) => `Ronde ${round}, table ${table}`,
  timeUsed: 'Temps utilisé',
  record: 'Feuille de partie',
  signatures: {
    this_server: 'Feuille signée par ce serveur, et inchangée depuis.',
    other_key:
      'Feuille signée, mais pas par ce serveur. Ne vous y fiez que si vous connaissez la clé.',
    unsigned: 'Feuille non signée : rien ne la garantit.',
    broken: 'La signature ne correspond pas : cette feuille a été modifiée après avoir été signée.',
  },
  key: 'Clé',
  checkWith: 'Chacun peut vérifier une feuille de partie avec',

  openHint:
    'Rejouez une partie depuis sa feuille (JSON) ou un fichier d’Awèlé (OGN, ou PGN de PlayStrategy).',
  chooseFile: 'Choisir un fichier, ou le déposer ici',
  orPaste: 'Ou collez-le',
  open: 'Ouvrir',
  notKept: 'Le serveur rejoue le fichier et n’en garde rien.',
  tooLarge: 'Ce fichier dépasse 2 Mo. Exportez moins de parties à la fois.',
  fileCauses: {
    empty: 'Il ne contient aucune partie.',
    not_text: 'Ce n’est pas un fichier texte.',
    too_large: 'Il est trop volumineux.',
    spreadsheet:
      'C’est un tableau de coups ou de résultats (CSV), qui ne se rejoue pas. Ouvrez plutôt le fichier JSON de la partie.',
    not_a_record: 'C’est du JSON, mais pas une feuille de partie.',
    broken_json: 'Son JSON est abîmé ou tronqué.',
    broken_ogn: 'Son texte n’est pas en notation d’Awèlé (OGN).',
    too_new: 'Il vient d’une version plus récente que celle de ce serveur.',
    other_game: 'Il porte sur un jeu ou une variante qui ne se joue pas ici.',
    numeric_notation:
      'Ses coups sont en notation numérique, qui n’est pas lue. Notez les trous de A à F et de a à f.',
    chess_notation: 'Ses coups sont en notation d’échecs, qui n’est pas lue.',
    malformed: 'Un élément de la feuille manque ou est incorrect.',
    impossible_move: 'Il contient un coup que les règles interdisent.',
    wrong_seed: 'Un mélange ne correspond pas à son engagement.',
    wrong_result: 'Son résultat n’est pas celui que donnent ses coups.',
  },
  atMove: (move) => `Voir le coup ${move}.`,
  atLine: (line) => `Voir la ligne ${line}.`,
  found: (text) => `On y lit « ${text} ».`,
  remarksOnFile: 'Remarques sur le fichier',
  fileRemarks: {
    lines_joined: (line) =>
      `La ligne ${line} pourrait aussi commencer une autre partie. Elle a été lue comme la suite de celle-ci. Pour séparer deux parties, laissez une ligne vide.`,
    moves_in_comment: (line) =>
      `La fin de la ligne ${line} pourrait être des coups. Elle a été lue comme un commentaire.`,
    split_assumed:
      'Les coups s’arrêtent avant la fin : le résultat du fichier a été pris pour un partage convenu.',
    forfeit_assumed:
      'Les coups s’arrêtent avant la fin : le perdant indiqué par le fichier est supposé avoir abandonné ou dépassé son temps.',
    majority_assumed:
      'Les coups s’arrêtent après qu’un joueur a pris 25 graines, et donc gagné. Chacun reçoit sa rangée, comme dans un partage convenu.',
    other_result: (stated) => `Le fichier donne pour résultat ${stated}.`,
    unused_result: (stated) =>
      `Le fichier donne pour résultat ${stated}, auquel ses coups ne mènent pas.`,
    played_on: (moves) => `Le fichier contient des coups après la fin : ${moves}.`,
  },
  matchesInFile: 'Parties du fichier',
  findPlayer: 'Chercher un joueur',
  matchesFound: (found, all) => (found === all ? `${all} parties` : `${found} sur ${all} parties`),
  faultCount: (count) => `${count} ${count > 1 ? 'illisibles' : 'illisible'}`,
  showMore: 'Afficher la suite',
  nameless: 'Sans noms',
  noResult: 'Inachevée',
  hasRemarks: 'Avec une remarque',
  matchUnreadable: 'Cette partie du fichier ne peut pas être rejouée.',
  unreadable: 'Illisible.',
  anotherFile: 'Autre fichier',
} satisfies typeof en;
