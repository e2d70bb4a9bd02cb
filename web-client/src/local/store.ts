// The tables and finished matches that this device keeps.
import type { Effects, Saved } from '../engine/requests/table';
import type { Conclusion, GameKind, Level, MatchRecord } from '../generated/protocol';
import { device } from '../lib/storage';
import { result, type Shelves, transact } from './database';

const MAX_TABLES = 20;
const MAX_MATCHES = 500;

export interface LocalTable {
  id: string;
  game: GameKind;
  saved: Saved;
  is_playing: boolean;
  at_ms: number;
}

export interface LocalMatch {
  id: string;
  game: GameKind;
  players: { name: string; bot: Level | null }[];
  scores: number[];
  winners: number[];
  conclusion: Conclusion | null;
  at_ms: number;
}

/** Another tab has played on at this table, or has deleted it. */
export class Overtaken extends Error {}

const latestFirst = async <T extends { at_ms: number }>(shelf: IDBObjectStore) =>
  (await result<T[]>(shelf.getAll())).sort((a, b) => b.at_ms - a.at_ms);

/** The first page leads back to the match that was last played here, while it is unfinished. */
function noteLatest(id: string, isPlaying: boolean): void {
  if (isPlaying) device.set('local', id);
  else if (device.get('local') === id) device.remove('local');
}

export async function addTable(table: LocalTable): Promise<void> {
  await transact('readwrite', async ({ tables }) => {
    const older = await latestFirst<LocalTable>(tables);
    // A table whose match is over has left its record, so it goes before any other.
    older.sort((a, b) => Number(b.is_playing) - Number(a.is_playing));
    for (const { id } of older.slice(MAX_TABLES - 1)) tables.delete(id);
    tables.add(table);
  });
  noteLatest(table.id, true);
}

async function addMatch(shelves: Shelves, { record, conclusion }: Effects['finished'][number]) {
  const { id, game, bots } = record;
  for (const old of (await latestFirst<LocalMatch>(shelves.matches)).slice(MAX_MATCHES - 1))
    dropMatch(shelves, old.id);
  shelves.records.put(record);
  shelves.matches.put({
    id: id ?? '',
    game,
    players: record.players.map((name, seat) => ({ name, bot: bots?.[seat] ?? null })),
    scores: record.result?.scores ?? [],
    winners: record.result?.winners ?? [],
    conclusion,
    at_ms: Date.now(),
  } satisfies LocalMatch);
}

function dropMatch({ matches, records }: Shelves, id: string): void {
  matches.delete(id);
  records.delete(id);
}

/** As on the server, lines are let in only where the journal ends, so two tabs cannot fork it. */
export async function commit(id: string, effects: Effects): Promise<void> {
  const { first_seq, is_playing } = effects;
  await transact('readwrite', async (shelves) => {
    const table = await result<LocalTable | undefined>(shelves.tables.get(id));
    if (!table || table.saved.base_seq + table.saved.lines.length !== first_seq)
      throw new Overtaken();
    const base_seq = effects.base_seq ?? table.saved.base_seq;
    const lines = [...table.saved.lines, ...effects.lines].slice(base_seq - table.saved.base_seq);
    const saved = { ...table.saved, base_seq, lines };
    shelves.tables.put({ ...table, saved, is_playing, at_ms: Date.now() } satisfies LocalTable);
    for (const finished of effects.finished) await addMatch(shelves, finished);
  });
  noteLatest(id, is_playing);
}

export async function findTable(id: string): Promise<LocalTable | undefined> {
  const table = await transact('readonly', ({ tables }) =>
    result<LocalTable | undefined>(tables.get(id)),
  );
  if (!table) noteLatest(id, false);
  return table;
}

export const findRecord = (id: string): Promise<MatchRecord | undefined> =>
  transact('readonly', ({ records }) => result(records.get(id)));

/** The unfinished tables and the finished matches, each with the latest first. */
export const listAll = (): Promise<{ tables: LocalTable[]; matches: LocalMatch[] }> =>
  transact('readonly', async ({ tables, matches }) => ({
    tables: (await latestFirst<LocalTable>(tables)).filter(({ is_playing }) => is_playing),
    matches: await latestFirst<LocalMatch>(matches),
  }));

/** Deletes the table or the match that has this id. */
export async function remove(id: string): Promise<void> {
  await transact('readwrite', (shelves) => {
    shelves.tables.delete(id);
    dropMatch(shelves, id);
  });
  noteLatest(id, false);
}
