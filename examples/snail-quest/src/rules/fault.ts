import type { ParlourError } from '@parlour/undo-log';

/** An error in the shape of those that the packages throw. */
export function fault(
  code: string,
  message: string,
  details: ParlourError['details'] = {},
): ParlourError {
  return Object.assign(new Error(message), { name: 'ParlourError' as const, code, details });
}
