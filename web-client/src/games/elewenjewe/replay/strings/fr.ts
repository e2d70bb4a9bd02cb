import { de } from '../../../../i18n/french';
import type en from './en';

export default {
  unaccused: (name, offence) => `Coup illégal ${de(name)}, que personne n’a dénoncé : ${offence}.`,
  played: 'Jouée',
  taken: 'Prise',
  pile: 'Pile',
  kept: 'En main',
  verdict: 'Verdict',
  legal: 'Chaque groupe correspond à la carte : le coup était légal.',
  shuffles: 'Mélanges',
  round: (round) => `Manche ${round}.`,
  cutBy: (name) => `${name} a coupé.`,
  nobodyCut: 'Personne n’a coupé : rien ne prouve que le hasard a choisi l’ordre.',
  seedFits: 'La graine correspond à l’engagement.',
  seedWrong: 'La graine ne correspond pas à l’engagement !',
  commitment: 'Engagement, montré avant la coupe',
  cutText: 'Coupe',
  seed: 'Graine',
} satisfies typeof en;
