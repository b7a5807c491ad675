import { codedError } from '@parlour/undo-log';
import * as v from 'valibot';

const versioned = v.object({ version: v.number() });

/** Checks stored data against a schema, and throws `save-corrupted` if it does not fit. */
export function validate<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const place = v.getDotPath(result.issues[0]) ?? 'the top level';
  throw codedError('save-corrupted', `The stored data is damaged at ${place}.`, { place });
}

/** Checks data that carries a `version`, which is looked at first. */
export function validateVersion<Value>(
  schema: v.GenericSchema<unknown, Value>,
  version: number,
  data: unknown,
): Value {
  const found = validate(versioned, data).version;
  if (found === version) return validate(schema, data);
  const code = found > version ? 'save-newer' : 'save-outdated';
  throw codedError(code, `The stored data has version ${found}, not ${version}.`);
}

/** `JSON.parse` with a coded error. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw codedError('save-corrupted', 'The stored data is not JSON.');
  }
}
