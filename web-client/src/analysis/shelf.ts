// The boards that this device keeps: a list of them, and each one's work under a key of its own.
import type { Work } from '../engine/requests/analysis';
import { device } from '../lib/storage';
import type { At } from './tree';

export const MOST_KEPT = 50;
/** Boards that were only looked at must not push out those that were worked on. */
const MOST_UNCHANGED = 5;
const LIST = 'boards';

export interface Listed {
  id: string;
  opened_ms: number;
  at: At;
  changed: boolean;
}

export const keyOf = (id: string): string => `board.${id}`;

function read(key: string): unknown {
  try {
    return JSON.parse(device.get(key) ?? 'null');
  } catch {
    return null;
  }
}

/** The latest first. */
export const boards = (): Listed[] => (read(LIST) as Listed[] | null) ?? [];

export const workOf = (id: string): Work | null => read(keyOf(id)) as Work | null;

export const hasWork = (id: string): boolean => device.get(keyOf(id)) !== null;

/** False if the device has no room for it. */
export function keepWork(id: string, work: Work): boolean {
  device.set(keyOf(id), JSON.stringify(work));
  return !device.isUnsaved(keyOf(id));
}

/** Puts a board at the head of the list, and lets the oldest go. */
export function list(id: string, at: At, changed: boolean): void {
  const before = boards();
  changed ||= before.some((board) => board.id === id && board.changed);
  const all = [{ id, opened_ms: Date.now(), at, changed }, ...before.filter((it) => it.id !== id)];
  const gone = [
    ...all.filter((board) => board.changed).slice(MOST_KEPT),
    ...all.filter((board) => !board.changed).slice(MOST_UNCHANGED),
  ];
  for (const board of gone) device.remove(keyOf(board.id));
  device.set(LIST, JSON.stringify(all.filter((board) => !gone.includes(board))));
}

export function discard(id: string): void {
  device.remove(keyOf(id));
  device.set(LIST, JSON.stringify(boards().filter((board) => board.id !== id)));
}
