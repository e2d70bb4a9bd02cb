import type en from './en';

const cards = (n: number) => `káàdì ${n}`;

export default {
  player: 'Òṣèré',
  roundShort: 'Ì',
  roundNumber: (round) => `Ìpele ${round}`,
  thisRound: 'Báyìí',
  scooped: 'Káàdì',
  fines: 'Ìtanràn',
  total: 'Àpapọ̀',
  verdicts: 'Àwọn ìdájọ́',
  nextRound: 'Ìpele tó kàn',
  byRound: 'Àmì ìpele kọ̀ọ̀kan',
  wholeMatch: 'Gbogbo eré',
  uncounted: 'A ó ka àwọn káàdì tí a kó nígbà tí ìpele bá parí.',
  cutShort: (round) => `A kò parí ìpele ${round}, nítorí náà a kò kà á.`,
  noVerdicts: 'Adájọ́ kò tíì dá ẹjọ́ kankan.',
  shuffle: {
    right: (n) =>
      `A ti yẹ pípò wò: kóòdù àṣírí bá ìlérí adájọ́${n > 0 ? ` àti ${cards(n)} rẹ` : ''} mu.`,
    ownCut: 'Gígé tìrẹ ló pinnu ètò káàdì.',
    otherCut: (name) => `${name} ló gé e.`,
    nobodyCut: 'Kò sí ènìyàn tó gé e, nítorí náà èyí kò fi hàn pé àdédé ni ètò náà.',
    late: 'Lẹ́yìn gígé ni ẹ̀rọ yìí tó rí ìlérí náà.',
    unseen: 'Ẹ̀rọ yìí kò rí ìpele náà, nítorí náà kò lè yẹ pípò wò.',
    unavailable: 'A kò lè yẹ pípò wò, nítorí a kò rí sáfà.',
    wrong_seed: 'Àyẹ̀wò kùnà: kóòdù àṣírí kì í ṣe èyí tí adájọ́ ṣèlérí.',
    wrong_cut: 'Àyẹ̀wò kùnà: gígé mìíràn ni adájọ́ lò.',
    wrong_cards: 'Àyẹ̀wò kùnà: àwọn káàdì rẹ kì í ṣe èyí tí kóòdù àṣírí fúnni.',
  },
} satisfies typeof en;
