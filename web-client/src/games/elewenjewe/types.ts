import type * as wire from '../../generated/protocol';
import type { BoardProps } from '../contract';

export type { Card, Offence, Pile, RoundSummary } from '../../generated/protocol';
export type Action = wire.ElewenjeweAction;
export type Event = wire.ElewenjeweEvent;
export type Fault = wire.PlayFault;
export type Refusal = wire.ElewenjeweRefusal;
export type Review = wire.ElewenjeweReview;
export type Rules = Required<wire.ElewenjeweRules>;
export type View = wire.ElewenjeweView;

export interface Types {
  rules: Rules;
  view: View;
  event: Event;
  action: Action;
  refusal: Refusal;
  outcome: unknown;
  review: Review;
}

export type Table = BoardProps<Types>;
