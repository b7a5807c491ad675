import { freshId, type Shelf } from './shelf';

const ASIDE = 'aside:';

/** Stored text that could not be read, and is kept as it was. */
export interface Aside {
  readonly key: string;
  readonly keptAt: number;
  readonly text: string;
}

/** Moves a text out of harm's way. If there is no room it stays put, and the answer is `false`. */
export function keepAside(shelf: Shelf, key: string, text: string): boolean {
  if (!shelf.write(`${ASIDE}${key}:${freshId()}:${Date.now()}`, text)) return false;
  shelf.remove(key);
  return true;
}

/** What has been kept aside from the keys that start with one of `prefixes`, the latest first. */
export function listAside(shelf: Shelf, prefixes: readonly string[]): Aside[] {
  return prefixes
    .flatMap((prefix) => shelf.keys(ASIDE + prefix))
    .map((key) => ({
      key,
      keptAt: Number(key.split(':').at(-1)) || 0,
      text: shelf.read(key) ?? '',
    }))
    .sort((a, b) => b.keptAt - a.keptAt);
}
