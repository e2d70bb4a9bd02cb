// The page's side of the worker that runs the Rust code.
import { Refused } from '../lib/api';
import type { Answer, Question } from './messages';

interface Waiting {
  resolve: (reply: unknown) => void;
  reject: (failure: Error) => void;
}

/** What `stop` does to the requests that were not yet answered. */
export class Stopped extends Error {}

/** The engine could not be fetched, or this browser cannot run it. */
export class Broken extends Error {}

/** One worker, which starts with the first request and answers one at a time, in order. */
export class Engine {
  #worker: Worker | undefined;
  #waiting: Waiting[] = [];

  /** Call it through the functions in `requests/`, which know the types. A refusal is `Refused`. */
  ask<Reply>(kind: string, request: unknown): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const question: Question = { kind, request: JSON.stringify(request) };
      (this.#worker ??= this.#start()).postMessage(question);
      this.#waiting.push({ resolve, reject } as Waiting);
    });
  }

  /** Ends the worker, even in the middle of a search. The next request starts a new one. */
  stop(failure: Error = new Stopped()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(failure);
  }

  #start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (worker === this.#worker) this.#hear(data);
    };
    worker.onerror = () => this.stop(new Broken('The engine did not load.'));
    return worker;
  }

  #hear(answer: Answer): void {
    if ('reply' in answer) this.#waiting.shift()?.resolve(answer.reply);
    else if ('problem' in answer) this.#waiting.shift()?.reject(new Refused(answer.problem));
    else this.stop(new Broken(answer.failure));
  }
}

/** For short requests. Work that is long, or may have to be stopped, makes an `Engine` of its own. */
export const sharedEngine = new Engine();
