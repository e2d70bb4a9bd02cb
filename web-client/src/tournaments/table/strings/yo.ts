import type en from './en';

export default {
  tournament: 'Ìdíje',
  place: (round, table) => `Abala ${round} · Tábìlì ${table}`,
  call: 'Pe olùṣètò',
  callHint:
    'A ó sàmì sí ìta yìí, abala tó kàn yóò sì dúró de ìdájọ́. Máa ta lọ: aago rẹ ń lọ àyàfi bí olùṣètò bá dá tábìlì dúró.',
  whatHappened: 'Kí ló ṣẹlẹ̀? (kò pọndandan)',
  callNow: 'Pè é',
  calledShort: 'A ti pe olùṣètò',
  called: 'A ti pe olùṣètò, yóò sì dájọ́.',
  upheld: (text) => `A gba ẹjọ́ rẹ wọlé: ${text}`,
  dismissed: (text) => `A da ẹjọ́ rẹ nù: ${text}`,
  organiserSays: (text) => `Olùṣètò: ${text}`,
  dismiss: 'Pa ọ̀rọ̀ yìí dé',
  calls: (count) => `Ìpè ${count}`,
} satisfies typeof en;
