import { isDeepStrictEqual } from 'node:util';

/** Deep equality, except that an object literal in `claimed` need only name some of the fields. */
export function matches(actual: unknown, claimed: unknown): boolean {
  if (typeof claimed !== 'object' || claimed === null) {
    return actual === claimed || Object.is(actual, claimed);
  }
  if (typeof actual !== 'object' || actual === null) return false;
  if (Array.isArray(claimed)) {
    return (
      Array.isArray(actual) &&
      actual.length === claimed.length &&
      claimed.every((item, index) => matches(actual[index], item))
    );
  }
  if (Object.getPrototypeOf(claimed) !== Object.prototype) {
    return isDeepStrictEqual(actual, claimed);
  }
  return Object.entries(claimed).every(([key, value]) => matches(Reflect.get(actual, key), value));
}
