import type { Problem } from '../generated/protocol';
import load, { answer } from './built/engine';
import address from './built/engine_bg.wasm?url';
import type { Answer, Question } from './messages';

const send = (message: Answer) => postMessage(message);
const loaded = load({ module_or_path: address });

Object.assign(self, {
  reportProgress: (progress: string) => send({ progress: JSON.parse(progress) }),
});

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  loaded
    .then(() => send({ reply: JSON.parse(answer(data.kind, data.request)) }))
    .catch((thrown: unknown) =>
      send(
        typeof thrown === 'string'
          ? { problem: JSON.parse(thrown) as Problem }
          : { failure: String(thrown) },
      ),
    );
});
