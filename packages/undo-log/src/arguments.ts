import { codedError, invalidOption, type OptionNames, quote, requireOptions } from '#internal';
import type { HistoryOptions, Refusal, StepOptions } from './history/types';

export const historyNames: OptionNames<HistoryOptions> = { branches: true, limit: true };
export const stepNames: OptionNames<StepOptions> = { label: true, merge: true };

/** Throws unless the argument called `name` is a function. */
export function requireFunction(name: string, value: unknown): void {
  if (typeof value === 'function') return;
  throw invalidOption(name, 'a function', value);
}

/** Throws unless `options` are left out, or are those of a step and `names`. */
export function requireStepOptions(options: StepOptions | undefined, names = stepNames): void {
  if (options === undefined) return;
  const { label, merge } = requireOptions(options, names);
  if (label !== undefined && typeof label !== 'string') {
    throw invalidOption('label', 'a string', label);
  }
  if (merge !== undefined && merge !== true && typeof merge !== 'string') {
    throw invalidOption('merge', 'a string or true', merge);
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
