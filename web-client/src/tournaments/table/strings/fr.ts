import type en from './en';

export default {
  tournament: 'Tournoi',
  place: (round, table) => `Ronde ${round} · Table ${table}`,
  call: 'Appeler l’organisateur',
  callHint:
    'Le coup est marqué, et la ronde suivante attend une décision. Continuez à jouer : votre pendule tourne tant que l’organisateur ne met pas la table en pause.',
  whatHappened: 'Que s’est-il passé ? (facultatif)',
  callNow: 'Appeler',
  calledShort: 'Organisateur appelé',
  called: 'L’organisateur a été appelé et va trancher.',
  upheld: (text) => `Votre réclamation est acceptée : ${text}`,
  dismissed: (text) => `Votre réclamation est rejetée : ${text}`,
  organiserSays: (text) => `Organisateur : ${text}`,
  dismiss: 'Masquer ce message',
  calls: (count) => `${count} ${count < 2 ? 'appel' : 'appels'}`,
} satisfies typeof en;
