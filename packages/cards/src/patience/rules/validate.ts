import * as v from 'valibot';
import { codedError, quote } from '#internal';
import { isRecord } from './extend';
import { missingField, rulesError, unknownField } from './fields';
import { rulesSchema } from './schema';
import type { Rules } from './types';

interface Fault {
  readonly issue: v.GenericIssue;
  readonly keys: readonly unknown[];
}

/** A union's own issue says little. Where one of its forms got further, that form's issues count. */
function faultsOf(issue: v.GenericIssue, above: readonly unknown[] = []): Fault[] {
  const keys = [...above, ...(issue.path ?? []).map(({ key }) => key)];
  const deeper = issue.issues?.filter(({ path }) => path) ?? [];
  return deeper.length > 0 ? deeper.flatMap((inner) => faultsOf(inner, keys)) : [{ issue, keys }];
}

function nameField(keys: readonly unknown[]): string {
  const parts = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  return parts.join('').slice(1) || 'The rules';
}

/** Throws `rules-newer` for rules in the format of a later release, which explains any other fault. */
export function refuseNewer(rules: unknown): void {
  const version = isRecord(rules) ? rules.formatVersion : undefined;
  if (typeof version !== 'number' || !Number.isInteger(version) || version <= 1) return;
  const message = `The rules are in format ${version}; this release reads format 1. Update to open them.`;
  throw codedError('rules-newer', message, { version });
}

/** Throws `invalid-rules` unless every field is known and holds a value of its kind. */
export function validateRules(rules: unknown): asserts rules is Rules {
  refuseNewer(rules);
  const faults = v.safeParse(rulesSchema(), rules).issues?.flatMap((issue) => faultsOf(issue));
  if (!faults) return;
  // A misspelt field explains a missing one.
  const { issue, keys } = faults.find((fault) => fault.issue.expected === 'never') ?? faults[0]!;
  const field = nameField(keys);
  if (issue.expected === 'never') throw unknownField(field, issue.message);
  if (issue.input === undefined && keys.length > 0) throw missingField(field);
  const found = quote(issue.input);
  throw rulesError(field, `must be ${issue.message}, not ${found}`, { problem: 'value', found });
}
