import { codedError, quote } from '#internal';
import type { Refusal } from './history/types';

/** Throws unless the argument called `name` is a function. */
export function requireFunction(name: string, value: unknown): void {
  if (typeof value === 'function') return;
  throw codedError('invalid-option', `${name} must be a function, not ${quote(value)}.`, { name });
}

/** The answer of a `check`. One that says `true` for a legal move would refuse just those. */
export function readRefusal(answer: Refusal | undefined): Refusal | undefined {
  if (!answer) return undefined;
  if (typeof answer === 'object') return answer;
  throw codedError(
    'invalid-option',
    `check must return { code, message } to refuse a move and undefined to allow it, not ${quote(answer)}.`,
    { name: 'check' },
  );
}
