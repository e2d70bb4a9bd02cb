import type en from './en';

export default {
  title: 'Eléwénjewé àti Awèlé (Ayò, Oware, Awalé)',
  tagline: 'Eré ńlá méjì láti Ìwọ̀-Oòrùn Áfíríkà',
  promise: 'Ọ̀fẹ́ ni, ó ní adájọ́, kò sì nílò ìforúkọsílẹ̀.',
  games: {
    elewenjewe: {
      otherNames: '',
      players: 'Káàdì · ènìyàn 2–6',
      about:
        'Eré káàdì ilẹ̀ Yorùbá ní Nàìjíríà; Eléwénjewénómbàjenómbà ni àpèjá rẹ̀. Káàdì kọ̀ọ̀kan tí o bá kó jẹ́ àmì kan.',
    },
    awele: {
      otherNames: 'A tún ń pè é ní Ayò, Oware tàbí Awalé',
      players: 'Ọmọ ayò · ènìyàn 2',
      about:
        'Eré ọlọ́pọ́n ti Ìwọ̀-Oòrùn Áfíríkà, bí wọ́n ṣe ń pè é ní Côte d’Ivoire. Wọ́n tún ń pè é ní oware; ó sì jọ ayò ọlọ́pọ́n.',
    },
  },
  playComputer: 'Bá kọ̀ǹpútà ta',
  findOpponent: 'Wá alátakò',
  openTournaments: 'Ìdíje tó ṣí sílẹ̀',
  liveMatches: 'Eré tó ń lọ lọ́wọ́',
  yourRatings: 'Òṣùwọ̀n rẹ',
  puzzles: 'Àdììtú',
  playFriends: 'Pe ọ̀rẹ́',
  onThisPhone: 'Ẹni méjì lórí fóònù yìí',
  backToLocal: 'Padà sí eré orí ẹ̀rọ yìí',
  keep: (kilobytes) => `Fi pamọ́ fún àìsí nẹ́tíwọ̀ọ̀kì (${kilobytes} kB)`,
  keeping: 'À ń gbà á wálẹ̀…',
  kept: 'A ti fi pamọ́: ẹ̀kọ́, rọ́bọ́ọ̀tì àti ìtúpalẹ̀ kò nílò nẹ́tíwọ̀ọ̀kì.',
  notKept: 'A kò gbà á tán. Ṣàyẹ̀wò ìsopọ̀ àti ààyè orí ẹ̀rọ rẹ, kí o sì tún gbìyànjú.',
  forget: 'Má fi pamọ́ mọ́',
  haveCode: 'Ṣé o ní kóòdù tábìlì?',
  rulesOfBoth: 'Òfin eré méjèèjì',
  playedBefore: 'Mo ti ta rí',
  more: 'Síwájú sí i',
  site: 'Ojú-òpó',
  places: {
    home: 'Ilé',
    matches: 'Àwọn eré',
    tournaments: 'Ìdíje',
    clubs: 'Ẹgbẹ́',
    rules: 'Òfin',
    you: 'Ìwọ',
  },
  analysis: 'Ọpọ́n ìtúpalẹ̀',
  pastMatches: 'Àwọn eré rẹ',
  runTournament: 'Ṣètò ìdíje',
  yourTournaments: 'Àwọn ìdíje rẹ',
  openRecord: 'Ṣí àkọsílẹ̀',
} satisfies typeof en;
