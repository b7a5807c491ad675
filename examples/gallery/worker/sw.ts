// The site's service worker. It keeps a build, so that the site opens offline.
//
// A file with a hash in its name comes from the cache. Any other, a page above all, comes from the
// network if that answers, so a returning player gets a new build at once. A new worker takes over
// without reloading anything, and leaves the old build's files for the pages that may yet ask for them.
import { HASHED_FILE, packagePageOf } from './paths';
import { exclusively, fill, findKept, isInBuild, pathOf, prune } from './store';

declare const self: ServiceWorkerGlobalScope;

/** How long a poor connection may keep the player waiting for what the cache has too. */
const PATIENCE_MS = 2000;

const { registration } = self;

// If a download fails or storage is full, this worker is discarded, and the one before it stays.
// The next visit goes on from the files that did arrive.
self.addEventListener('install', (event) => {
  void self.skipWaiting();
  event.waitUntil(
    exclusively(async () => {
      if (!registration.active) await prune();
      await fill();
    }),
  );
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

/** Fetches what the cache lacks, and drops other builds unless an open page may need them. */
async function upkeep(opening: string): Promise<void> {
  const isAlone = (await self.clients.matchAll()).length === 0;
  await exclusively(async () => {
    if (registration.installing || registration.waiting) return;
    if (isAlone) await prune();
    await fill(opening);
  });
}

async function cacheFirst(request: Request, path: string): Promise<Response> {
  return (await findKept(path)) ?? fetch(request);
}

async function networkFirst(request: Request, path: string): Promise<Response> {
  const kept = await findKept(path);
  const fetching = fetch(request, { cache: 'no-cache' });
  if (!kept) {
    const instead = packagePageOf(path);
    return instead
      ? fetching.catch(() => Response.redirect(registration.scope + instead))
      : fetching;
  }
  return Promise.race([
    fetching.then(
      (response) => (response.status < 400 ? response : kept),
      () => kept,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(registration.scope)) return;
  // The query is the page's own affair: `solitaire/?deal=617` is `solitaire/index.html`.
  const path = pathOf(request.url).replace(/(^|\/)$/, '$1index.html');
  if (HASHED_FILE.test(path)) {
    event.respondWith(cacheFirst(request, path));
  } else if (isInBuild(path)) {
    event.respondWith(networkFirst(request, path));
    if (request.mode === 'navigate') event.waitUntil(upkeep(path).catch(() => undefined));
  } else if (isInBuild(`${path}/index.html`)) {
    const { search } = new URL(request.url);
    event.respondWith(Response.redirect(`${registration.scope}${path}/${search}`));
  }
});
