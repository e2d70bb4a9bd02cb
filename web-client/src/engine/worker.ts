import type { GameKind } from '../generated/protocol';
import awele from './built/awele.bin?url';
import elewenjewe from './built/elewenjewe.bin?url';
import load from './built/engine';
import address from './built/engine_bg.wasm?url';
import { call } from './call';
import type { Answer, Question } from './messages';

const NETWORKS: Record<GameKind, string> = { awele, elewenjewe };

const fetchNetwork = async (game: GameKind) =>
  new Uint8Array(await (await fetch(NETWORKS[game])).arrayBuffer());

// A question may wait for a network, and the answers must keep their order.
let turn: Promise<unknown> = load({ module_or_path: address });

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  turn = turn
    .then(() => call(data, fetchNetwork))
    .catch((thrown: unknown): Answer => ({ failure: String(thrown) }))
    .then((answer) => postMessage(answer));
});
