import { codedError, type OptionNames, quote, requireOptions } from '#internal';
import type { HistoryOptions, Refusal, StepOptions } from './history/types';

export const historyNames: OptionNames<HistoryOptions> = { branches: true, limit: true };
export const stepNames: OptionNames<StepOptions> = { label: true, merge: true };

/** Throws unless the argument called `name` is a function. */
export function requireFunction(name: string, value: unknown): void {
  if (typeof value === 'function') return;
  throw codedError('invalid-option', `${name} must be a function, not ${quote(value)}.`, { name });
}

/** Throws unless `options` are left out, or are those of a step and `names`. */
export function requireStepOptions(options: StepOptions | undefined, names = stepNames): void {
  if (options === undefined) return;
  const { label, merge } = requireOptions(options, names);
  if (label !== undefined && typeof label !== 'string') {
    const message = `label must be a string, not ${quote(label)}.`;
    throw codedError('invalid-option', message, { name: 'label' });
  }
  if (merge !== undefined && merge !== true && typeof merge !== 'string') {
    const message = `merge must be a string or true, not ${quote(merge)}.`;
    throw codedError('invalid-option', message, { name: 'merge' });
  }
}

/** The answer of a `check`. One that says `true` or `false` would be read the wrong way round. */
export function readRefusal(answer: Refusal | undefined): Refusal | undefined {
  if (answer === undefined || answer === null) return undefined;
  if (typeof answer.code === 'string') return answer;
  const given = answer instanceof Promise ? 'a promise' : quote(answer);
  throw codedError(
    'invalid-option',
    `check must return { code, message } to refuse a move and undefined to allow it, not ${given}.`,
    { name: 'check' },
  );
}
