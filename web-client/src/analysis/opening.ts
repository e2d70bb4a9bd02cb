// The ways to a board: a replay, a link, a text, or the device's own list.
import { openStudy, sightOf, type Work } from '../engine/requests/analysis';
import { exportRecord } from '../engine/requests/export';
import { toast } from '../lib/notices.svelte';
import { randomHex } from '../lib/random';
import { latestQuery } from './address.svelte';
import { forgetHandover, handedOver } from './handover';
import { boards, list, workOf } from './shelf';
import { t } from './strings';
import { Study } from './study.svelte';
import { type At, branchAt, lettersTo, lineAfter, placeOf } from './tree';

async function begin(id: string, work: Work, at: At): Promise<Study> {
  const sight = await sightOf({ rules: work.rules, moves: lettersTo(work.tree, at) });
  return new Study(id, work, at, sight);
}

/** A new board from OGN or a FEN, after so many moves of its main line. */
export async function fromText(text: string, moves = 0): Promise<Study> {
  const { is_first_of_several, ...work } = await openStudy(text);
  if (is_first_of_several) toast(t.firstOfSeveral);
  return begin(randomHex(6), work, lineAfter(work.tree, null).slice(0, moves).at(-1) ?? null);
}

/** What a person has typed or chosen is kept like a board that they have worked on. */
export async function fromOwnText(text: string): Promise<Study> {
  const study = await fromText(text);
  list(study.id, study.at, true);
  return study;
}

/** A kept board after these `moves`, or else where it was left. */
export async function fromShelf(
  id: string | null | undefined,
  moves: string | null = null,
): Promise<Study | undefined> {
  const board = boards().find((listed) => listed.id === id);
  const work = board && workOf(board.id);
  if (!board || !work) return undefined;
  if (moves !== null) return begin(board.id, work, placeOf(work.tree, moves));
  return begin(board.id, work, branchAt(work.tree, board.at) ? board.at : null);
}

/** What the page opens with. A link to a board that another device keeps gives its position. */
export async function fromAddress(): Promise<Study> {
  const handed = handedOver();
  if (handed) {
    const opened = exportRecord(handed.record, 'ogn').then((ogn) => fromText(ogn, handed.moves));
    return opened.finally(forgetHandover);
  }
  const query = new URLSearchParams(latestQuery());
  const isLink = ['fen', 'moves', 'board'].some((name) => query.has(name));
  const kept = await fromShelf(isLink ? query.get('board') : boards()[0]?.id, query.get('moves'));
  return kept ?? fromText(ognOfLink(query), Infinity);
}

function ognOfLink(query: URLSearchParams): string {
  const tags = { FEN: query.get('fen'), StopAt25: query.get('stop') };
  const given = Object.entries(tags).filter(([, value]) => value);
  const head = given.map(([name, value]) => `[${name} ${JSON.stringify(value)}]\n`);
  return head.join('') + (query.get('moves') ?? '');
}
