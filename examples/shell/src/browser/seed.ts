/** A seed of 128 random bits for a new game. */
export function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
