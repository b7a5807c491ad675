import { codedError, type ParlourError } from '@parlour/undo-log';
import * as v from 'valibot';

export const seedSchema = v.optional(v.union([v.string(), v.pipe(v.number(), v.finite())]), 0);

export function wholeNumber(min: number, max: number) {
  const message = `it must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max, message),
  );
}

export function invalidOption(name: string, cause: string): ParlourError {
  return codedError('invalid-option', `Cannot use ${name}: ${cause}.`, { name });
}

/** Options that refuse a name which they do not know. */
export function optionsSchema<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, ({ expected }) => {
    if (expected === 'never') return `the options are ${Object.keys(entries).join(', ')}`;
    return expected === 'Object' ? 'they must be an object' : 'it is missing';
  });
}

/** The options with their defaults. Throws `invalid-option` for the first that is wrong. */
export function readOptions<Schema extends v.GenericSchema>(
  schema: Schema,
  options: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, options);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw invalidOption(v.getDotPath(issue) ?? 'the options', issue.message);
}
