// Readers for single fields of the rules. Each names the field that it refuses.
import { codedError, type ParlourError, quote, requireInteger } from '#internal';

export const MAX_PILES = 256;
export const MAX_PACK = 416;

export function rulesError(field: string, problem: string): ParlourError {
  return codedError('invalid-rules', `${field} ${problem}.`, { name: field });
}

export function readWhole(field: string, value: unknown, min: number, max = MAX_PACK): number {
  return requireInteger(field, value, min, max, 'invalid-rules');
}

export function readChoice<const T>(field: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw rulesError(field, `must be one of ${choices.join(', ')}, not ${quote(value)}`);
}

export function readFlag(field: string, value: unknown, otherwise = false): boolean {
  return readChoice(field, value ?? otherwise, [true, false]);
}

export function readSlot(field: string, value: unknown): number {
  if (typeof value === 'number' && value >= 0 && value <= MAX_PILES) return value;
  throw rulesError(field, `must be a number from 0 to ${MAX_PILES}, not ${quote(value)}`);
}

export function readObject<T>(field: string, value: T): T & object {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw rulesError(field, `must be an object, not ${quote(value)}`);
}

export function readList<T>(field: string, value: readonly T[]): readonly T[] {
  if (Array.isArray(value)) return value;
  throw rulesError(field, `must be a list, not ${quote(value)}`);
}

/** The ids in a list such as `t0 t3 t9-t6 waste`. */
export function readPileIds(field: string, text: unknown): string[] {
  const words = typeof text === 'string' ? text.match(/[^\s,]+/g) : null;
  if (!words) throw rulesError(field, `must name piles, as in "t0-t6", not ${quote(text)}`);
  const ids = words.flatMap((word) => {
    const range = /^([tfr])(\d{1,3})-\1(\d{1,3})$/.exec(word);
    if (!range) return [word];
    const [first, last] = [Number(range[2]), Number(range[3])];
    const step = Math.sign(last - first);
    return Array.from(
      { length: Math.abs(last - first) + 1 },
      (_, offset) => `${range[1]}${first + offset * step}`,
    );
  });
  if (ids.length > MAX_PACK) throw rulesError(field, `names over ${MAX_PACK} piles`);
  return ids;
}
