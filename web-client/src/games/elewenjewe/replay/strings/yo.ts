import type en from './en';

export default {
  unaccused: (name, offence) => `${name} rú òfin, kò sì sẹ́ni tó fẹ̀sùn kàn án: ${offence}.`,
  played: 'Ó ta',
  taken: 'Ó kó',
  pile: 'Òkìtì',
  kept: 'Lọ́wọ́',
  verdict: 'Ìdájọ́',
  legal: 'Ọ̀wọ́ kọ̀ọ̀kan bá káàdì náà mu, nítorí náà ìta náà bófin mu.',
  shuffles: 'Pípo káàdì',
  round: (round) => `Ìpele ${round}.`,
  cutBy: (name) => `${name} ló gé e.`,
  nobodyCut: 'Kò sí ènìyàn tó gé e, nítorí náà kò sí ẹ̀rí pé èèṣì ló to àwọn káàdì.',
  seedFits: 'Kóòdù àṣírí bá ìlérí mu.',
  seedWrong: 'Kóòdù àṣírí kò bá ìlérí mu!',
  commitment: 'Ìlérí, tí a fi hàn ṣáájú gígé',
  cutText: 'Gígé',
  seed: 'Kóòdù àṣírí',
} satisfies typeof en;
