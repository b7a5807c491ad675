import type { ParlourError } from '@parlour/undo-log';

/** The place and the values that a problem's message names. */
export type Details = ParlourError['details'];

/** A refusal or an error, as plain data. */
export interface Problem {
  readonly code: string;
  readonly message: string;
  readonly details: Details;
}

/** Reads anything that was thrown or refused. Without a code of its own, it is `unexpected`. */
export function toProblem(thrown: unknown): Problem {
  const { code, message, details }: Partial<Record<keyof Problem, unknown>> = Object(thrown);
  return {
    code: typeof code === 'string' ? code : 'unexpected',
    message: typeof message === 'string' ? message : String(thrown),
    details: typeof details === 'object' && details !== null ? (details as Details) : {},
  };
}
