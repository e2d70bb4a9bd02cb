import type en from './en';

export default {
  toReplay: 'Padà sí àtúnwò',
  points: {
    elewenjewe: (written) => `káàdì ${written}`,
    awele: (written) => `ọmọ ayò ${written}`,
  },

  findBetter: 'Wá ìta tó sàn jù',
  inTheMatch: (number, move, cost) => `Ìta ${number} ni: ${move} Ó ná ọ tó ${cost}.`,
  wellFound: 'O rí i!',
  notYet: 'Kò tíì tọ́',
  verdicts: {
    best: 'Ìta olùkọ́ gan-an nìyẹn.',
    good: 'Ìyẹn fẹ́rẹ̀ẹ́ dára tó ìta olùkọ́.',
    same: 'Ìta tí a ta nínú eré náà nìyẹn.',
  },
  alsoCostly: (cost) => `Ìyẹn yóò ná ọ tó ${cost}.`,

  takesMore: (better, played) =>
    `Ó kó ${better} lẹ́sẹ̀kẹsẹ̀, ìta tí a ta ${played ? `sì kó ${played}` : 'kò sì kó nǹkan kan'}.`,
  denies: (points) => `Ìta tí a ta jẹ́ kí alátakò kó ${points} lẹ́sẹ̀kẹsẹ̀.`,
  reasons: {
    wins: 'Yóò borí, ohun yòówù kí alátakò ṣe.',
    avoids_loss: 'Ìta tí a ta yóò pàdánù bí alátakò bá ta dáadáa.',
    builds: 'Ó to òkìtì tí wàá kó lẹ́yìn náà.',
    takes_later: 'Ó ń múra láti kó púpọ̀ sí i ní àwọn ìta tó ń bọ̀.',
    gives_less: 'Kò fi púpọ̀ sílẹ̀ fún alátakò láti kó.',
    position: 'Kò jèrè nǹkan báyìí, ṣùgbọ́n ó fi ọ́ sí ipò tó dára fún ẹ̀yìn ọ̀la.',
  },
  guessed: 'A fi ohun tí o ti rí méfò káàdì ọwọ́ àwọn yòókù.',

  tryAgain: 'Tún gbìyànjú',
  showAnswer: 'Fi ìdáhùn hàn',
  showLine: 'Wo bí yóò ṣe lọ',
  showAgain: 'Tún fi hàn',
  skip: 'Fo èyí',
  next: 'Èyí tó kàn',
  allDone: 'Èyí tó kẹ́yìn nìyẹn',
  found: (found, all) => `O rí ìta tó sàn jù ní ${found} nínú ${all}.`,
  startAgain: 'Tún gbogbo wọn ṣe',
} satisfies typeof en;
