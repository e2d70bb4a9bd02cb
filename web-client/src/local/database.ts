// IndexedDB, as promises. `player/leave.ts` deletes it when the device is signed out.

const SHELVES = ['tables', 'matches', 'records'] as const;

export type Shelves = Record<(typeof SHELVES)[number], IDBObjectStore>;

/** The browser has no room left, or allows this page no storage. */
export class Unstorable extends Error {}

export const result = <T>(request: IDBRequest): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as T);
    request.onerror = () => reject(new Unstorable(request.error?.message));
  });

async function open(): Promise<IDBDatabase> {
  try {
    const request = indexedDB.open('elewenjewe', 1);
    request.onupgradeneeded = () => {
      for (const name of SHELVES) request.result.createObjectStore(name, { keyPath: 'id' });
    };
    return await result(request);
  } catch (failure) {
    throw new Unstorable(String(failure));
  }
}

/** Does `work` in one transaction, and returns once that is stored. It may await only `result`. */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (shelves: Shelves) => Promise<T> | T,
): Promise<T> {
  const database = await open();
  const transaction = database.transaction([...SHELVES], mode);
  // It closes once the transaction is over, and so never holds up its own deletion.
  database.close();
  const stored = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(new Unstorable(transaction.error?.message));
  });
  const shelves = SHELVES.map((name) => [name, transaction.objectStore(name)]);
  const [answer] = await Promise.all([work(Object.fromEntries(shelves) as Shelves), stored]);
  return answer;
}
