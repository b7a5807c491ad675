// The files of one build, in a cache that all builds at this address share.
import { folderOf, packagePageOf } from './paths';

declare const self: ServiceWorkerGlobalScope & {
  /** The build puts the list of the site's files here. A hashed file has no revision. */
  readonly __WB_MANIFEST: readonly { readonly url: string; readonly revision: string | null }[];
};

const AT_ONCE = 6;

const { scope } = self.registration;
/** Another copy of the site on this origin has a cache of its own. */
const cacheName = `parlour ${scope}`;
/** Each file's key in the cache, by its path. It changes when the file does. */
const keys = new Map(
  self.__WB_MANIFEST.map(({ url, revision }) => [
    url,
    new URL(revision ? `${url}?revision=${revision}` : url, scope).href,
  ]),
);

/** An address within the site, without the site's own and without the query. */
export function pathOf(url: string): string {
  return url.slice(scope.length).replace(/[?#].*/, '');
}

export function isInBuild(path: string): boolean {
  return keys.has(path);
}

/** The kept copy of a file. A hashed one may be of an earlier build. Broken storage keeps nothing. */
export function findKept(path: string): Promise<Response | undefined> {
  const key = keys.get(path) ?? scope + path;
  return caches.match(key, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** Keeps the workers of two builds from changing the cache at once. */
export async function exclusively(change: () => Promise<void>): Promise<void> {
  await navigator.locks.request(cacheName, change);
}

async function download(cache: Cache, path: string): Promise<void> {
  const key = keys.get(path)!;
  const isHashed = !key.includes('?');
  const response = await fetch(scope + path, {
    cache: isHashed ? 'default' : 'no-cache',
    priority: 'low',
  });
  if (!response.ok) throw new Error(`The host answered ${response.status} for ${path}.`);
  // A host may send `index.html` on to its folder, and no page opens from a redirected response.
  await cache.put(key, response.redirected ? new Response(response.body, response) : response);
}

async function openFolders(): Promise<string[]> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(scope)).map(({ url }) => folderOf(pathOf(url)));
}

/**
 * Downloads what the cache lacks, as the page at `opening` opens. The pages of single exports are
 * only for someone who has opened the reference. An open game's files come before all others, so
 * that nothing else takes the line while the game waits for them.
 */
export async function fill(opening?: string): Promise<void> {
  const cache = await caches.open(cacheName);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = new Set([...keys.keys()].filter((path) => !kept.has(keys.get(path)!)));
  let isReader = [...kept].some((key) => packagePageOf(pathOf(key)));
  while (missing.size > 0) {
    const open = await openFolders();
    if (opening !== undefined) open.push(folderOf(opening));
    isReader ||= open.includes('api');
    const wanted = [...missing].filter((path) => isReader || !packagePageOf(path));
    if (wanted.length === 0) return;
    const urgent = wanted.filter((path) => open.includes(folderOf(path)));
    const batch = (urgent.length > 0 ? urgent : wanted).slice(0, AT_ONCE);
    await Promise.all(batch.map((path) => download(cache, path)));
    for (const path of batch) missing.delete(path);
  }
}

/** Drops the files of other builds. */
export async function prune(): Promise<void> {
  const cache = await caches.open(cacheName);
  const own = new Set(keys.values());
  const others = (await cache.keys()).filter(({ url }) => !own.has(url));
  await Promise.all(others.map((request) => cache.delete(request)));
}
