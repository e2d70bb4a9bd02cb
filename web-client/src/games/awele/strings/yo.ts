import type { Who } from '../../shared/who';
import type en from './en';

const he = (who: Who) => (who.me ? 'O' : who.name);
const seeds = (n: number) => `ọmọ ayò ${n}`;

export default {
  seeds,
  ownRow: 'Ìlà rẹ',
  rowOf: (name) => `Ìlà ${name}`,
  cup: (cup, n) => `Ihò ${cup}, ${seeds(n)}`,
  lastMove: 'títa tó kẹ́yìn',
  captured: 'tí a jẹ',
  away: 'Kò sí',
  standIn: 'Rọ́bọ́ọ̀tì',
  toMove: 'ló kàn',

  yourTurn: 'Ìwọ ló kàn. Yan ihò kan ní ìlà rẹ.',
  waitingFor: (name) => `${name} ló kàn.`,
  lands: (cup) => `Ọmọ ìkẹyìn yóò bọ́ sí ${cup}.`,
  wouldCapture: (n) => `Yóò jẹ ${n}.`,
  wouldSlam: 'Àjẹtán ni, nítorí náà kò ní jẹ nǹkan kan.',
  tapAgain: 'Tún tẹ̀ ẹ́ láti ta.',
  skip: 'Fò ó',
  hint: 'Ìmọ̀ràn',
  sow: (cup) => `Ta ihò ${cup}.`,

  offer: 'Dábàá ìparí',
  offerTitle: 'Parí pẹ̀lú àdéhùn',
  offerText: (n) => `Ẹ pín ${seeds(n)} tó wà nínú ọpọ́n. Eré yóò parí bí ẹnìkejì rẹ bá gbà.`,
  yourShare: 'Ìpín rẹ',
  fewer: 'Dín ọmọ kan kù',
  more: 'Fi ọmọ kan kún',
  ownRows: 'Kálukú ìlà tirẹ̀',
  finalScore: 'Àmì ìparí',
  wouldWin: (who) => `${who.me ? 'Ìwọ' : who.name} ni yóò borí.`,
  wouldDraw: 'Ọ̀mì ni yóò jẹ́.',
  send: 'Fi àbá ránṣẹ́',
  accept: 'Gbà',
  decline: 'Kọ̀',
  counter: 'Àbá mìíràn',

  sown: (who, cup, n) => `${he(who)} ta ${seeds(n)} láti ${cup}.`,
  took: (who, n) => `${he(who)} jẹ ${n}.`,
  grandSlam: 'Àjẹtán: títa tí ìbá kó gbogbo ìlà kì í jẹ nǹkan kan.',
  mustFeed: (who) => `Ìlà kan ṣófo. ${he(who)} gbọ́dọ̀ bọ́ ọ, pẹ̀lú títa tó dé ibẹ̀.`,
  offered: (who, score) => `${he(who)} dábàá láti parí ní ${score}.`,
  accepted: (who) => `${he(who)} gbà.`,
  declined: (who) => `${he(who)} kọ àbá náà.`,
  lapsed: 'Àbá náà ti kọjá.',
  resigned: (who) => `${he(who)} jáwọ́.`,
  timedOut: (who) => `Àkókò ${who.me ? 'rẹ' : who.name} ti tán.`,
  ends: {
    majority: 'A ti jẹ ju ìdajì ọmọ ayò lọ. Kálukú kó ìlà tirẹ̀.',
    repetition: 'Ipò kan náà tún padà wá. Kálukú kó ìlà tirẹ̀.',
    no_feed: 'A kò lè bọ́ ìlà tó ṣófo, nítorí náà ẹni tó kàn kó èyí tó kù.',
    no_capture: 'Kò sí jíjẹ mọ́. Àwọn ọmọ ayò lọ síbi tí eré ìbá gbé wọn lọ.',
    agreed: 'Eré parí pẹ̀lú àdéhùn.',
    resigned: 'Eré parí nítorí ẹnìkan jáwọ́.',
    time: 'Eré parí nítorí àkókò tán.',
  },
  tally: (captured, share) => `${captured} tí a jẹ, ${share} láti inú ọpọ́n`,

  refusals: {
    game_over: 'Eré ti parí.',
    no_such_seat: 'Àwọn òṣèré méjèèjì nìkan ló lè ṣe ìyẹn.',
    not_your_turn: 'Kò tíì kàn ọ́.',
    not_your_cup: 'Ìlà ẹnìkejì rẹ ni ihò yẹn wà.',
    empty_cup: 'Ihò yẹn ṣófo.',
    must_feed: 'Ẹnìkejì rẹ kò ní ọmọ ayò: yan ihò tí yóò dé ìlà rẹ̀.',
    wrong_share: 'Àbá gbọ́dọ̀ pín gbogbo ọmọ ayò inú ọpọ́n.',
    already_offered: 'Àbá kan ṣoṣo lo lè dá láàárín títa méjì.',
    no_offer: 'Àbá yẹn kò dúró mọ́.',
  },

  stopAt25: 'Dúró ní 25',
  stopAt25Line: 'Eré parí ní kété tí ẹnìkan bá ti jẹ ọmọ ayò 25.',
  playOn: 'Máa ta lọ kọjá 25',
  playOnLine: 'Eré ń bá a lọ lẹ́yìn tí ẹnìkan bá ti jẹ ọmọ ayò 25.',
  setPosition: 'Láti ipò tí a ti tò',
  rules: [
    ['Àfojúsùn', 'Jẹ ju ìdajì ọmọ ayò 48 lọ. Ìlà tó sún mọ́ ọ jù ni tìrẹ.'],
    [
      'Títa',
      'Kó gbogbo ọmọ inú ihò rẹ kan, kí o sì máa fi wọ́n sílẹ̀ lọ́kọ̀ọ̀kan sí apá ọ̀tún. Méjìlá tàbí jù bẹ́ẹ̀ ń fo ihò tí wọ́n ti wá.',
    ],
    [
      'Jíjẹ',
      'Bí ọmọ ìkẹyìn bá di 2 tàbí 3 ní ìlà ẹnìkejì rẹ, o jẹ wọ́n, àti ihò 2 tàbí 3 kọ̀ọ̀kan tó ṣáájú rẹ̀ gẹ́lẹ́ ní ìlà náà.',
    ],
    ['Àjẹtán', 'O lè ta ohun tí ìbá jẹ gbogbo ọmọ ẹnìkejì rẹ, ṣùgbọ́n kò ní jẹ nǹkan kan.'],
    [
      'Bíbọ́',
      'Bí ìlà ẹnìkejì rẹ bá ṣófo, o gbọ́dọ̀ ta sínú rẹ̀. Bí o kò bá lè ṣe é, wàá kó èyí tó kù, eré sì parí.',
    ],
    ['Àdéhùn', 'Nígbàkigbà, o lè dábàá pípín àwọn ọmọ inú ọpọ́n. Àbá ń dúró títí di títa tó kàn.'],
  ],
  keyboard: [
    'Pátákó ìtẹ̀wé',
    'Tab àti àwọn ọfà ń gbé ọ láàárín àwọn ihò, Enter tàbí Space sì ń ta.',
  ],
  ending: 'Ìparí',
  endingLine: 'Ó tún máa ń parí bí ipò kan bá padà wá, tàbí bí kò bá sí jíjẹ mọ́.',
} satisfies typeof en;
