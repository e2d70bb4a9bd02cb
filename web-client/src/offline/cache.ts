// Keeps one whole version of the client in a cache, from which the service worker serves it.
// Files are named by their content and the page goes in last, so the page that is kept always has
// all of its own files, wherever a download was cut short.

/** As in the service worker. */
const CACHE = 'elewenjewe-offline';
const AT_ONCE = 6;
const ANY = { ignoreVary: true };

/** The build writes the list of a version's files beside its entry script. */
async function listOf(page: Response): Promise<string> {
  const entry = /(\/assets\/[^"]+)\.js/.exec(await page.clone().text())?.[1];
  if (!page.ok || !entry) throw new Error('The server did not send the page.');
  return `${entry}.json`;
}

async function filesIn(cache: Cache, list: string): Promise<string[]> {
  const files = (await (await cache.match(list, ANY))?.json()) as string[] | undefined;
  return [list, ...(files ?? [])];
}

const held = async (cache: Cache) => (await cache.keys()).map(({ url }) => new URL(url).pathname);

async function lacking(cache: Cache, list: string): Promise<string[]> {
  const has = new Set(await held(cache));
  return (await filesIn(cache, list)).filter((file) => !has.has(file));
}

/** The header tells the service worker to make no second copy. */
const add = (cache: Cache, file: string) =>
  cache.add(new Request(file, { headers: { 'x-kept': '1' } }));

async function download(cache: Cache, files: string[], onprogress: (done: number) => void) {
  const waiting = [...files];
  let done = 0;
  const failures: unknown[] = [];
  const fetchInTurn = async () => {
    for (let file; failures.length === 0 && (file = waiting.pop());)
      await add(cache, file).then(
        () => onprogress(++done / files.length),
        (failure: unknown) => failures.push(failure),
      );
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
  if (failures.length > 0) throw failures[0];
}

/** Brings what is kept up to the server's version. It fetches only the files that it lacks. */
export async function renew(onprogress: (done: number) => void): Promise<void> {
  const page = await fetch('/', { cache: 'no-cache' });
  const [list, cache] = [await listOf(page), await caches.open(CACHE)];
  if (!(await cache.match(list, ANY))) await add(cache, list);
  await download(cache, await lacking(cache, list), onprogress);
  // Another tab, with another version, may have cleared some away meanwhile.
  if ((await lacking(cache, list)).length > 0) throw new Error('A file has gone from the cache.');

  const oldPage = await cache.match('/', ANY);
  const oldList = oldPage && (await listOf(oldPage));
  await cache.put('/', page);
  if (!oldList || oldList === list) return;
  // The last version stays, because a match that is open in it may yet need one of its files.
  const needed = new Set([
    '/',
    ...(await filesIn(cache, list)),
    ...(await filesIn(cache, oldList)),
  ]);
  for (const file of await held(cache)) if (!needed.has(file)) await cache.delete(file, ANY);
}

/** Makes sure that the service worker serves this page, which on a first visit it does not yet. */
export async function install(): Promise<void> {
  await navigator.serviceWorker.register('/sw.js');
  (await navigator.serviceWorker.ready).active?.postMessage('claim');
}

/** A browser that is short of space may have cleared the cache, and left the rest. */
export const isWhole = async (): Promise<boolean> =>
  (await caches.match('/', { ...ANY, cacheName: CACHE })) !== undefined;

export async function discard(): Promise<void> {
  await caches.delete(CACHE);
}
