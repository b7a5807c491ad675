import {
  codedError,
  type ErrorDetails,
  editDistance,
  type ParlourError,
  quote,
  tidyLine,
} from '#internal';

/** The holder of the cards that were set aside. */
export const ENVELOPE = 'envelope';

export const MAX_NAME_LENGTH = 100;

/** A name without what people type carelessly: case, accents, spaces, hyphens and full stops. */
export function foldName(name: string): string {
  return tidyLine(name)
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\s._-]/g, '');
}

/** The known name that was most likely meant. Part of a name, or one with a title, is one edit. */
export function nearestName(name: string, known: readonly string[]): string {
  const typed = foldName(name.slice(0, MAX_NAME_LENGTH));
  const distances = known.map(foldName).map((candidate) => {
    const contained =
      Math.min(typed.length, candidate.length) > 2 &&
      (typed.includes(candidate) || candidate.includes(typed));
    return Math.min(editDistance(typed, candidate), contained ? 1 : MAX_NAME_LENGTH);
  });
  return known[distances.indexOf(Math.min(...distances))] ?? '';
}

/** The error for a name that is not among `known`. `where` opens the message. */
export function unknownName(
  where: string,
  kind: string,
  name: string,
  known: readonly string[],
  place: ErrorDetails = {},
): ParlourError {
  const nearest = nearestName(name, known);
  return codedError(
    'unknown-name',
    `${where}: there is no ${kind} called ${quote(name)}. Did you mean ${quote(nearest)}?`,
    { ...place, name, nearest },
  );
}
