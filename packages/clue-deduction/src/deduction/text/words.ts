import { codedError, type ParlourError, quote, tidyLine } from '#internal';
import { foldName, unknownName } from '../names';

/** A word, a quoted name, or one of `,` `;` `:`. */
export interface Word {
  readonly text: string;
  readonly quoted: boolean;
}

/** The words that end a name. A player's name that has one of them in it is written in quotes. */
export const VERBS = [
  'holds',
  'suggests',
  'passes',
  'pass',
  'shows',
  'reveals',
  'accuses',
  'has',
  'lacks',
];

export function badLine(line: number, problem: string): ParlourError {
  return codedError('invalid-log', `Line ${line}: ${problem}`, { line });
}

function unquote(text: string, line: number): string {
  try {
    return JSON.parse(text);
  } catch {
    throw badLine(line, `the quotes in ${quote(text)} are not closed, or hold a stray backslash.`);
  }
}

/** The words of a line, up to a `#`. A full stop after the last is dropped. */
export function readWords(text: string, line: number): Word[] {
  const words: Word[] = [];
  for (const [token] of tidyLine(text).matchAll(/"(?:[^"\\]|\\.)*"?|[,;:#]|[^\s",;:#]+/g)) {
    if (token === '#') break;
    words.push(
      token.startsWith('"')
        ? { text: unquote(token, line), quoted: true }
        : { text: token, quoted: false },
    );
  }
  const last = words.at(-1);
  if (!keyword(last).endsWith('.')) return words;
  return last!.text === '.'
    ? words.slice(0, -1)
    : words.with(-1, { text: last!.text.slice(0, -1), quoted: false });
}

/** A word in lower case, if it can be a keyword or a mark. */
export const keyword = (word: Word | undefined): string =>
  word && !word.quoted ? word.text.toLowerCase() : '';

export const joined = (words: readonly Word[]): string => words.map(({ text }) => text).join(' ');

/** The runs of words between separators, without the empty ones. */
export function splitAt(words: readonly Word[], separator: string): Word[][] {
  const parts: Word[][] = [[]];
  for (const word of words) {
    if (keyword(word) === separator) parts.push([]);
    else parts.at(-1)!.push(word);
  }
  return parts.filter((part) => part.length > 0);
}

/** Finds the known name that some words mean: the same text, or else the only one like it. */
export function nameFinder(
  kind: string,
  known: readonly string[],
): (words: readonly Word[], line: number) => string {
  const folded = known.map(foldName);
  return (words, line) => {
    const name = joined(words);
    if (known.includes(name)) return name;
    if (name === '') throw badLine(line, `the name of a ${kind} is missing.`);
    const typed = foldName(name);
    const index = folded.indexOf(typed);
    if (index >= 0 && index === folded.lastIndexOf(typed)) return known[index]!;
    throw unknownName(`Line ${line}`, kind, name, known, { line });
  };
}

/** A name as it is written in a log: in quotes, if it would not be read back as it is. */
export function formatName(name: string): string {
  const plain =
    name === tidyLine(name) &&
    !/[",;:#\p{C}]|\.$/u.test(name) &&
    !name
      .toLowerCase()
      .split(' ')
      .some((word) => VERBS.includes(word));
  if (plain) return name;
  const written = JSON.stringify(name);
  if (written === tidyLine(written)) return written;
  return written.replace(
    /[^!-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
