// The site's service worker. It keeps a whole build, so that every page opens offline.
//
// A file with a hash in its name comes from the cache. Any other, a page above all, comes from the
// network if that answers, so a returning player gets a new build at once. A new worker takes over
// without reloading anything, and leaves the old build's files for the pages that may yet ask for them.
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { HASHED_FILE } from './hashed-file';

declare const self: ServiceWorkerGlobalScope;

/** How long a poor connection may keep the player waiting for what the cache has too. */
const PATIENCE_MS = 2000;
/** A controller fetches one file after another, so several share the work. */
const LANES = 6;

function controllerOf(files: (PrecacheEntry | string)[]): PrecacheController {
  const controller = new PrecacheController();
  controller.addToCacheList(files);
  return controller;
}

const files = self.__WB_MANIFEST;
const build = controllerOf(files);

self.addEventListener('install', (event) => {
  for (let lane = 0; lane < LANES; lane++) {
    void controllerOf(files.filter((_, index) => index % LANES === lane)).install(event);
  }
  void self.skipWaiting();
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

/** Drops the files of other builds, unless an open page or a newer worker may need them. */
async function tidyUp(event: FetchEvent): Promise<void> {
  const pages = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (pages.length === 0 && !installing && !waiting) await build.activate(event);
}

async function cacheFirst(request: Request): Promise<Response> {
  const { cacheName } = build.strategy;
  return (await caches.match(request.url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

async function networkFirst(request: Request, key: string): Promise<Response> {
  const { cacheName } = build.strategy;
  const kept = await caches.match(key, { cacheName, ignoreVary: true });
  const fetching = fetch(request, { cache: 'no-cache' });
  if (!kept) return fetching;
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
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return;
  if (request.mode === 'navigate') event.waitUntil(tidyUp(event));

  // The query is the page's own affair: `solitaire/?deal=617` is `solitaire/index.html`.
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname;
  const key = build.getCacheKeyForURL(address.replace(/\/$/, '/index.html'));
  if (HASHED_FILE.test(address.slice(self.registration.scope.length))) {
    event.respondWith(cacheFirst(request));
  } else if (key) {
    event.respondWith(networkFirst(request, key));
  } else if (build.getCacheKeyForURL(`${address}/index.html`)) {
    event.respondWith(Response.redirect(`${address}/${search}`));
  }
});
