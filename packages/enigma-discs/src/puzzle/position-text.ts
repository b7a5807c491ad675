import { codedError, quote, requireText, tidyLine } from '#internal';
import { requireArrangement, type State, stateFromPieces } from './state';

const VERSION = 1;
const MAX_TEXT = 1000;

/** A state as 36 characters that are safe in a link: the version, stones, twists and bones. */
export function formatPosition(state: State): string {
  const { stones, twists, bones } = requireArrangement(state);
  const lists = [stones, twists, bones].map((list) => list.map((n) => n.toString(36)).join(''));
  return [`e${VERSION}`, ...lists].join('-');
}

/** Reads what `formatPosition` wrote, and throws the reason if no turns can reach it. */
export function parsePosition(text: string): State {
  const tidy = tidyLine(requireText('The position', text, MAX_TEXT))
    .replaceAll(' ', '')
    .toLowerCase();
  const version = Number(/^e(\d{1,9})-/.exec(tidy)?.[1]);
  if (version > VERSION) {
    const message = `This position has format ${version}; this release reads format ${VERSION}.`;
    throw codedError('position-newer', message, { version });
  }
  const parts = /^e1-(\d{10})-([0-2]{10})-([\da]{11})$/.exec(tidy);
  if (!parts) {
    const message = `A position reads like e1-0123456789-0000000000-0123456789a, not ${quote(tidy)}.`;
    throw codedError('invalid-position', message);
  }
  const digits = (part: number): number[] => [...parts[part]!].map((n) => Number.parseInt(n, 36));
  return stateFromPieces({ stones: digits(1), twists: digits(2), bones: digits(3) });
}
