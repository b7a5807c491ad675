const keys = new WeakMap<object, number>();
let lastKey = 0;

/** A React key for a session, so that a screen starts afresh with each game. */
export function keyOf(session: object): number {
  if (!keys.has(session)) keys.set(session, ++lastKey);
  return keys.get(session)!;
}
