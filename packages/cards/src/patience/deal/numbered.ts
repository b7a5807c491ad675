import { codedError, quote, tidyLine } from '#internal';
import type { Card, Pile } from '../../deck/card';
import { pythonRandom } from './mersenne-twister';

/** The highest deal in Microsoft's and FreeCell Pro's numbering: 2^33 − 1. */
export const maxDeal = 8_589_934_591;

const MAX_PYSOL_DEAL = 99_999_999_999_999_999_999n;
const FIRST_TWISTER_DEAL = 32_000n;
const LONGEST_NUMBER = 100;

/** Gives a position below `size`. */
type Picker = (size: number) => number;

function shuffleWith(pack: Pile, pick: Picker): Card[] {
  const cards = [...pack];
  for (let i = cards.length - 1; i > 0; i--) {
    const j = pick(i + 1);
    [cards[i], cards[j]] = [cards[j]!, cards[i]!];
  }
  return cards;
}

/** Microsoft's C library generator, with FreeCell Pro's two extensions to higher numbers. */
function microsoftPicker(deal: number): Picker {
  let state = deal >>> 0;
  return (size) => {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    const high = state >>> 16;
    if (deal >= 2 ** 32) return (high + 1) % size;
    return (deal >= 2 ** 31 ? high | 0x8000 : high & 0x7fff) % size;
  };
}

/** A pack of 52 starts rank by rank, `AC AD AH AS 2C…`; ours lies suit by suit, `C S H D`. */
function microsoftOrder(pack: Pile): Pile {
  if (pack.length !== 52) return pack;
  const suitStarts = [0, 39, 26, 13];
  return pack.map((_, index) => pack[suitStarts[index % 4]! + (index >> 2)]!);
}

/** Takes digits as people write them: with `#`, PySolFC's `ms`, or separators between groups. */
function readDeal(deal: unknown): { number: bigint; microsoft: boolean } | undefined {
  if (Number.isSafeInteger(deal)) return { number: BigInt(deal as number), microsoft: false };
  if (typeof deal !== 'string' || deal.length > LONGEST_NUMBER) return undefined;
  const match = /^#? ?(ms)? ?(\d+(?:[ ,.'_-]\d{3,})*)$/i.exec(tidyLine(deal));
  if (!match) return undefined;
  return { number: BigInt(match[2]!.replace(/\D/g, '')), microsoft: match[1] !== undefined };
}

/** The pack in the order of a numbered deal. Its last card is dealt first. */
export function shuffleByNumber(pack: Pile, deal: unknown, numbering: unknown = 'microsoft'): Pile {
  if (numbering !== 'microsoft' && numbering !== 'pysol') {
    const message = `numbering must be "microsoft" or "pysol", not ${quote(numbering)}.`;
    throw codedError('invalid-option', message, { name: 'numbering' });
  }
  const read = readDeal(deal);
  const pysol = numbering === 'pysol' && !read?.microsoft;
  const max = pysol ? MAX_PYSOL_DEAL : BigInt(maxDeal);
  if (!read || read.number < 1n || read.number > max) {
    const hint = pysol || typeof deal === 'bigint' ? ' Write a large one as a string.' : '';
    throw codedError(
      'invalid-deal',
      `A deal is a whole number from 1 to ${max}, not ${quote(deal)}.${hint}`,
      { max: String(max) },
    );
  }
  if (!pysol || read.number < FIRST_TWISTER_DEAL) {
    return shuffleWith(microsoftOrder(pack), microsoftPicker(Number(read.number)));
  }
  const next = pythonRandom(read.number);
  return shuffleWith(pack, (size) => Math.floor(next() * size));
}
