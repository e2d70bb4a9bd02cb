import type * as wire from '../../generated/protocol';
import type { BoardProps } from '../contract';

export type { Cup } from '../../generated/protocol';
export type Action = wire.AweleAction;
export type Event = wire.AweleEvent;
export type Refusal = wire.AweleRefusal;
export type View = wire.AweleView;

export interface Types {
  rules: wire.AweleRules;
  view: View;
  event: Event;
  action: Action;
  refusal: Refusal;
  outcome: unknown;
  review: View;
}

export type Table = BoardProps<Types>;
