import { codedError, quote } from './errors';

const BYTE_ORDER_MARK = '\uFEFF';

/** Checks that `text` is a string within the limit, and takes off its byte-order mark. */
export function requireText(what: string, text: unknown, maxLength: number): string {
  if (typeof text !== 'string') {
    throw codedError('not-text', `${what} must be a string, not ${quote(text)}.`);
  }
  if (text.length > maxLength) {
    throw codedError(
      'too-large',
      `${what} has ${text.length} characters; the limit is ${maxLength}.`,
      { limit: maxLength },
    );
  }
  if (text.slice(0, 8).includes('\0')) {
    throw codedError(
      'wrong-encoding',
      `${what} holds zero bytes. If the file is UTF-16, decode it as such or save it as UTF-8.`,
    );
  }
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text;
}

/** The lines of a text with any line ending. Line `n` is at index `n - 1`. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|[\n\r\u2028\u2029]/);
}

/**
 * `text.normalize`, for text from users. That sorts each run of accents in quadratic time, and no
 * writing needs more than 30 in a row (Unicode's stream-safe limit), so the rest are dropped.
 */
export function normalise(text: string, form: 'NFC' | 'NFD' = 'NFC'): string {
  return text
    .replace(/\p{M}{31,}/gu, (run) => [...run.slice(0, 60)].slice(0, 30).join(''))
    .normalize(form);
}

/** Undoes what word processors do: curly quotes, long dashes, odd spaces, invisible marks. */
export function tidyLine(line: string): string {
  return normalise(line)
    .replace(/[\u200B\u2060\uFEFF]|\uFE0E|\uFE0F/g, '')
    .replace(/[\u2018\u2019\u2032\u00B4]/g, "'")
    .replace(/[\u201C-\u201E]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}
