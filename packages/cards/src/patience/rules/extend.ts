import { codedError, quote } from '#internal';
import type { Rules, RulesPatch } from './types';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A field that the patch removes is left out, or with `leaveTrace` stays as `undefined`. */
export function merge(base: unknown, patch: unknown, leaveTrace = false): unknown {
  if (!isRecord(patch)) return patch;
  const merged = new Map(Object.entries(isRecord(base) ? base : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null && leaveTrace) merged.set(key, undefined);
    else if (value === null) merged.delete(key);
    else if (value !== undefined) merged.set(key, merge(merged.get(key), value, leaveTrace));
  }
  return Object.fromEntries(merged);
}

/** Rules with some changes. Objects are merged, lists are replaced, and `null` removes a field. */
export function extendRules(base: Rules, patch: RulesPatch): Rules {
  for (const [name, value] of Object.entries({ base, patch })) {
    if (isRecord(value)) continue;
    throw codedError('invalid-option', `${name} must be an object, not ${quote(value)}.`, { name });
  }
  return merge(base, patch) as Rules;
}
