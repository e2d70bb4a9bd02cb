// Keeps the page and its files for when the network is slow or gone. It has no list of files and
// no version, so it never goes stale: the page comes from the network first, and files are named
// by their content. `offline/keep.ts` fills a second cache, which holds a page only with all its files.
import '../notifications/worker';

interface FetchEvent extends Event {
  request: Request;
  respondWith: (response: Promise<Response>) => void;
  waitUntil: (work: Promise<unknown>) => void;
}

const CACHE = 'elewenjewe';
/** As in `offline/keep.ts`. This script can import nothing that a page imports. */
const OFFLINE_CACHE = 'elewenjewe-offline';
const PATIENCE_MS = 2500;
const NOT_A_PAGE = /^\/(api\/|healthz|readyz|metrics)|\./;
const worker = self as unknown as {
  skipWaiting: () => Promise<void>;
  clients: { claim: () => Promise<void> };
};

const pageIn = (cacheName: string) => caches.match('/', { cacheName, ignoreVary: true });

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
  const kept = await caches.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const cache = await caches.open(CACHE);
  const fresh = await fetch(event.request);
  if (fresh.ok) event.waitUntil(cache.put(event.request, fresh.clone()));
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
