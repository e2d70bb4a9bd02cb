// Keeps the page and its files for when the network is slow or gone. It has no list of files and
// no version, so it never goes stale: the page comes from the network first, and files are named
// by their content. `offline/cache.ts` fills a second cache, which holds a page only with all its files.
import '../notifications/worker';

interface FetchEvent extends Event {
  request: Request;
  respondWith: (response: Promise<Response>) => void;
  waitUntil: (work: Promise<unknown>) => void;
}

const CACHE = 'elewenjewe';
/** As in `offline/cache.ts`. This script can import nothing that a page imports. */
const OFFLINE_CACHE = 'elewenjewe-offline';
const PATIENCE_MS = 2500;
const NOT_A_PAGE = /^\/(api\/|healthz|readyz|metrics)|\./;
const worker = self as unknown as {
  skipWaiting: () => Promise<void>;
  clients: { claim: () => Promise<void> };
};

/** Storage that is refused or damaged must not stand between a page and the network. */
const find = (request: Request | string, cacheName?: string) =>
  caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);

const pageIn = (cacheName: string) => find('/', cacheName);

const entryScript = async (page: Response) => /\/assets\/[^"]+\.js/.exec(await page.text())?.[0];

async function keepPage(page: Response): Promise<void> {
  if (!page.ok || !page.headers.get('content-type')?.startsWith('text/html')) return;
  const old = await pageIn(CACHE);
  if (old && (await entryScript(old)) !== (await entryScript(page.clone())))
    await caches.delete(CACHE);
  await (await caches.open(CACHE)).put('/', page);
}

async function page(event: FetchEvent): Promise<Response> {
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => keepPage(response.clone())).catch(() => undefined));
  const kept = (await pageIn(OFFLINE_CACHE)) ?? (await pageIn(CACHE));
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([
    fresh.then(
      (response) => (response.status >= 500 ? kept : response),
      () => kept,
    ),
    late,
  ]);
}

async function asset(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const kept = await find(request);
  if (kept) return kept;
  const fresh = await fetch(request);
  // `offline/cache.ts` asks in that way, and stores the file itself.
  if (fresh.ok && !request.headers.has('x-kept')) {
    const copy = fresh.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(request, copy)));
  }
  return fresh;
}

addEventListener('install', () => void worker.skipWaiting());

// A first visit is otherwise served only from its next load on.
addEventListener('message', ({ data }) => {
  if (data === 'claim') void worker.clients.claim();
});

addEventListener('fetch', (untyped) => {
  const event = untyped as FetchEvent;
  const { pathname } = new URL(event.request.url);
  if (pathname.startsWith('/assets/')) event.respondWith(asset(event));
  else if (event.request.mode === 'navigate' && !NOT_A_PAGE.test(pathname))
    event.respondWith(page(event));
});
