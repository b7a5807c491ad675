/** What every Parlour package throws on malformed input. Branch and translate on `code`. */
export interface ParlourError extends Error {
  readonly name: 'ParlourError';
  /** Stable across releases, in kebab case. */
  readonly code: string;
  /** The place (a line, a pile, a cell, an event) and the values that the message names. */
  readonly details: Readonly<Record<string, string | number | readonly (string | number)[]>>;
}

export type ErrorDetails = ParlourError['details'];

/** An error in the shape that the packages throw, such as for bad options in a game's `setup`. */
export function codedError(
  code: string,
  message: string,
  details: ParlourError['details'] = {},
  cause?: unknown,
): ParlourError {
  const error = new Error(message, cause === undefined ? undefined : { cause });
  return Object.assign(error, { name: 'ParlourError' as const, code, details });
}

/** Whether something that was thrown is a `ParlourError`, from whichever of the packages. */
export function isParlourError(error: unknown): error is ParlourError {
  // Each package bundles its own copy of this file, so there is no one class to test for.
  const { name, code, details } = Object(error);
  return name === 'ParlourError' && typeof code === 'string' && Object(details) === details;
}

const LONGEST_QUOTE = 40;

/** Any value, short and on one line, for use in a message. Never throws. */
export function quote(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

/** Returns `value` if it is a whole number from `min` to `max`, and throws if it is not. */
export function requireInteger(
  name: string,
  value: unknown,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
  code = 'invalid-option',
): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  throw codedError(code, `${name} must be a whole number ${range}, not ${quote(value)}.`, { name });
}
