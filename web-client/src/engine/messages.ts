import type { Problem } from '../generated/protocol';

export interface Question {
  kind: string;
  /** As JSON, which is also how it enters the Rust code. */
  request: string;
}

/** After a `failure` the worker is of no more use. */
export type Answer = { reply: unknown } | { problem: Problem } | { failure: string };
