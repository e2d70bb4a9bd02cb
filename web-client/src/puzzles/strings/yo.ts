import type en from './en';

export default {
  title: (game) => `Àdììtú ${game}`,
  numbered: (number) => `Àdììtú ${number}`,
  streak: (days) => `Ọjọ́ ${days} léraléra`,
  tally: (solved, of, clean) =>
    `O ti já ${solved} nínú ${of}${solved > 0 ? `, ${clean} ní ìgbìyànjú àkọ́kọ́` : ''}.`,
  daily: 'Àdììtú òní',
  solveDaily: 'Já àdììtú òní',
  solvedToday: 'O ti já a lónìí',
  all: 'Gbogbo àdììtú',
  next: 'Àdììtú tó kàn',
  skip: 'Fo àdììtú yìí',
  strategy: 'Ẹ̀kọ́ kúkúrú lórí ọgbọ́n eré',
  unknown: 'Kò sí irú àdììtú bẹ́ẹ̀.',
  captured: (own, other) => `Èyí tí a jẹ: ìwọ ${own}, ẹnìkejì ${other}`,
  goOn: 'Ó tọ̀nà. Wá ohun tó kàn láti ta.',
  youPlayLast: 'Ìwọ ni yóò ta kẹ́yìn, tí yóò sì kó ìyókù.',
  theyPlayLast: 'Òun ni yóò ta kẹ́yìn, tí yóò sì kó ìyókù.',
  yoruba: 'Òfin Yorùbá: kò sí nọ́ńbà kan lẹ́ẹ̀mejì.',
  scooped: 'Èyí tí wọ́n ti kó, nínú mẹ́rin irú kọ̀ọ̀kan',
  grades: { easy: 'Ó rọrùn', medium: 'Àárín', hard: 'Ó le' },
  themes: {
    run: {
      name: 'Ihò púpọ̀',
      task: 'Jẹ ihò púpọ̀ lẹ́ẹ̀kan. Ó ṣeé ṣe kí o kọ́kọ́ múra rẹ̀ sílẹ̀.',
      passed: 'Èyí ló jẹ ọmọ jù, ohunkóhun tí ẹnìkejì ìbáà ta.',
      missed: 'Títa mìíràn jẹ jù bẹ́ẹ̀. Wá àwọn ihò 1 àti 2 tó wà lẹ́gbẹ̀ẹ́ ara wọn.',
    },
    large_cup: {
      name: 'Òdù',
      task: 'Fi ihò tó ń yí ọpọ́n po jẹ. Ó lè má tíì tó.',
      passed: 'Òdù náà jẹ ní àkókò tó yẹ.',
      missed: 'Títa mìíràn jẹ jù bẹ́ẹ̀. Ọmọ 11 ni ìyípo kan, nítorí náà ka ibi tí ìyókù yóò parí sí.',
    },
    feeding: {
      name: 'Bíbọ́ ẹnìkejì',
      task: 'Títa kan ṣoṣo ló ń borí. Rántí pé a gbọ́dọ̀ bọ́ ìlà tó ṣófo.',
      passed: 'O ti borí, kò sì sí títa mìíràn tí ìbá borí.',
      missed: 'Ìṣẹ́gun ti bọ́. Wo ohun tó di dandan tí ìlà kan bá ṣófo.',
    },
    endgame: {
      name: 'Òpin eré',
      task: 'Títa kan ṣoṣo ló ń borí. Wá a, kí o sì ta dé òpin.',
      passed: 'O ti borí, kò sì sí títa mìíràn tí ìbá borí.',
      missed: 'Ìṣẹ́gun ti bọ́. Ka iye títa tó kù fún ẹnì kọ̀ọ̀kan.',
    },
    largest_scoop: {
      name: 'Kíkó tó pọ̀ jù',
      task: 'Kó káàdì tó pọ̀ jù lọ lẹ́ẹ̀kan.',
      passed: 'Kò sí títa mìíràn tó kó tó bẹ́ẹ̀.',
      missed: 'Títa mìíràn kó káàdì jù bẹ́ẹ̀.',
    },
    safe_esun: {
      name: 'Esun tí kò léwu',
      task: 'Kọ́ Esun kan ṣoṣo tí káàdì tí o kò tíì rí kò lè kó.',
      passed: 'Gbogbo káàdì mìíràn tó lè kó o wà lójú rẹ tàbí wọ́n ti kó o.',
      missed: 'Kì í ṣe èyí. Wá nọ́ńbà tí ẹnìkejì kò lè ní mọ́.',
    },
    legal: {
      name: 'Ṣé ó bófin mu?',
      task: 'Yẹ ohun tí ẹnìkejì kó wò. Fẹ̀sùn kàn án tí kò bá tọ́, bí bẹ́ẹ̀ kọ́, jẹ́ kí ó dúró.',
      passed: 'Ìdájọ́ rẹ tọ̀nà.',
      missed: 'Tún un wò: àwọn káàdì gbọ́dọ̀ pín sí ọ̀wọ́ tí ọ̀kọ̀ọ̀kan jẹ́ nọ́ńbà káàdì tó ta.',
    },
    last_deal: {
      name: 'Pípín ìkẹyìn',
      task: 'Ọwọ́ ẹnìkejì ni gbogbo káàdì tó kù wà. Kó káàdì tó pọ̀ jù lọ.',
      passed: 'Ìṣirò borí ìwọra: kò sí títa mìíràn tó parí pẹ̀lú káàdì tó bẹ́ẹ̀.',
      missed: 'Títa mìíràn parí pẹ̀lú káàdì jù bẹ́ẹ̀. Ṣírò ohun tó wà lọ́wọ́ rẹ̀, àti ohun tó lè kó.',
    },
  },
} satisfies typeof en;
