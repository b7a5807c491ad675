import { codedError, type ParlourError, quote, requireText, splitLines, tidyLine } from '#internal';
import { type Card, isJoker } from '../../deck/card';
import { readCard, splitCards } from '../../deck/notation';

const MAX_BOARD_TEXT = 100_000;

/** A foundation written `H - 6`. */
const SPACED_DASH = /(?<!\w)([CDHS♣♦♥♠♧♢♡♤]) ?- ?/gi;

/** A line of board text, split at its colon. */
export interface BoardLine {
  /** From 1. */
  readonly number: number;
  /** In lower case, with synonyms resolved; empty for a column. */
  readonly label: string;
  readonly words: readonly string[];
}

export function boardError(line: BoardLine, problem: string): ParlourError {
  return codedError('invalid-board', `Line ${line.number}: ${problem}.`, { line: line.number });
}

function readLabel(text: string): string {
  const label = text.toLowerCase().replace(/ /g, '');
  if (/^(?:foundations?|founds?)$/.test(label)) return 'foundations';
  if (/^(?:(?:free-?)?cells?|fc)$/.test(label)) return 'freecells';
  return label === 'reserves' ? 'reserve' : label;
}

/** A card as written. Its id is given later, once the whole board is known. */
export function readBoardCard(line: BoardLine, word: string): Card {
  const card = readCard(word, 0);
  if (!card || isJoker(card)) throw boardError(line, `${quote(word)} is not a card`);
  return card;
}

/**
 * Splits board text into columns and labelled lines. Freecell Solver reads a blank line as an empty
 * column, while people use one as spacing. So blank lines count only where columns are lacking.
 */
export function readBoardLines(
  text: string,
  columnCount: number,
): { columns: BoardLine[]; labelled: BoardLine[] } {
  const lines = splitLines(requireText('A board', text, MAX_BOARD_TEXT)).map((raw, index) => {
    const tidy = tidyLine(raw);
    const colon = tidy.indexOf(':');
    const label = readLabel(tidy.slice(0, Math.max(colon, 0)));
    const rest = tidy.slice(colon + 1);
    const words = splitCards(label === 'foundations' ? rest.replace(SPACED_DASH, '$1-') : rest);
    return { number: index + 1, label, words, blank: tidy === '', comment: tidy.startsWith('#') };
  });
  const read = lines.filter(({ comment }) => !comment);
  const written = read.filter(({ label, blank }) => !label && !blank);
  const [first, last] = [written[0]?.number ?? 0, written.at(-1)?.number ?? 0];
  const spaced = read.filter(({ label, number }) => !label && number >= first && number <= last);
  return {
    columns: spaced.length <= columnCount ? spaced : written,
    labelled: read.filter(({ label }) => label),
  };
}
