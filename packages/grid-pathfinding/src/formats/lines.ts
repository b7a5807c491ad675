import { codedError, requireText, splitLines } from '#internal';

/** Far more than any map has rows, or any file has scenarios. */
const MOST_LINES = 2 ** 20;

/** The lines of a text within the limits. They are counted first, since each takes memory. */
export function readLines(what: string, text: unknown, maxLength: number): string[] {
  const checked = requireText(what, text, maxLength);
  const lineEnd = /\r\n|[\n\r\u2028\u2029]/g;
  for (let lines = 1; lineEnd.test(checked); lines++) {
    if (lines < MOST_LINES) continue;
    const message = `${what} has more than ${MOST_LINES} lines, which is the limit.`;
    throw codedError('too-large', message, { limit: MOST_LINES });
  }
  return splitLines(checked);
}
