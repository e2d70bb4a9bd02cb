// How each game looks before its own code has been loaded.
import type { GameKind } from '../generated/protocol';
import awele from './awele.svg';
import elewenjewe from './elewenjewe.svg';

export const SHOWCASE: Record<GameKind, { title: string; picture: string }> = {
  elewenjewe: { title: 'Eléwénjewé', picture: elewenjewe },
  awele: { title: 'Awèlé', picture: awele },
};

export const GAMES = Object.keys(SHOWCASE) as GameKind[];
