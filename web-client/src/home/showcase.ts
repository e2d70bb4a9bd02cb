// What pages know of each game before its own code has been loaded.
import type { GameKind } from '../generated/protocol';
import awele from './awele.svg';
import elewenjewe from './elewenjewe.svg';

interface Showcase {
  title: string;
  picture: string;
  ground: 'cloth' | 'wood';
  /** What its matches can be downloaded as, besides the formats that every game has. */
  formats: string[];
  /** The preset that a new tournament begins with. */
  contest: string;
  /** Whether a player can commit an offence. */
  offences: boolean;
  /** Whether a seat holds something that the others may not see. */
  hands: boolean;
  /** The address of its analysis board, if it has one. */
  analysis?: string;
}

export const SHOWCASE: Record<GameKind, Showcase> = {
  elewenjewe: {
    title: 'Eléwénjewé',
    picture: elewenjewe,
    ground: 'cloth',
    formats: [],
    contest: 'amateur',
    offences: true,
    hands: true,
  },
  awele: {
    title: 'Awèlé',
    picture: awele,
    ground: 'wood',
    formats: ['ogn'],
    contest: 'standard',
    offences: false,
    hands: false,
    analysis: '/analysis',
  },
};

export const GAMES = Object.keys(SHOWCASE) as [GameKind, ...GameKind[]];
