import { codedError } from '#internal';

export const MAX_TEXT = 2 ** 28;
export const MAX_SIDE = 4096;
/** In all layers together. At four bytes a tile, this also bounds what is ever decompressed. */
export const MAX_TILES = 2 ** 26;
export const MAX_CHUNKS = 2 ** 18;
/** Of groups in groups, and of properties in properties. */
export const MAX_DEPTH = 64;

/** Throws `too-large` if there are more `things` than the limit. */
export function requireAtMost(things: string, count: number, limit: number): void {
  if (count <= limit) return;
  throw codedError('too-large', `The map has ${count} ${things}; the limit is ${limit}.`, {
    limit,
  });
}

export function requireShallow(depth: number): void {
  requireAtMost('levels of nesting', depth, MAX_DEPTH);
}
