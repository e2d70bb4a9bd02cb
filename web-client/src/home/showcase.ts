// How each game looks before its own code has been loaded.
import type { GameKind } from '../generated/protocol';
import awele from './awele.svg';
import elewenjewe from './elewenjewe.svg';

interface Showcase {
  title: string;
  picture: string;
  /** What its matches can be downloaded as, besides the formats that every game has. */
  formats: string[];
}

export const SHOWCASE: Record<GameKind, Showcase> = {
  elewenjewe: { title: 'Eléwénjewé', picture: elewenjewe, formats: [] },
  awele: { title: 'Awèlé', picture: awele, formats: ['ogn'] },
};

export const GAMES = Object.keys(SHOWCASE) as GameKind[];
