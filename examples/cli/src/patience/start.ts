import {
  createPatience,
  type Patience,
  type PatienceOptions,
  type PatienceState,
  parseRules,
  type VariantId,
  variants,
} from '@parlour/cards';
import { codedError } from '@parlour/undo-log';
import type { Context } from '../frame/context';
import { usageError } from '../frame/failure';
import { findName, requireName } from '../frame/names';
import { isFile, namesFile, parseSource, readSource } from '../frame/reading';
import { quoted } from '../terminal/words';

export interface StartFlags extends Pick<PatienceOptions, 'numbering'> {
  readonly seed?: string;
}

export interface Start {
  readonly options: PatienceOptions;
  readonly state: PatienceState;
}

/** The game that a word names: a built-in one, or else the one in a rule file. */
export async function chooseGame(context: Context, word: string): Promise<Patience> {
  const ids = Object.keys(variants) as VariantId[];
  if (findName(word, ids) || !namesFile(context, word)) {
    const file = `${word}.json`;
    if (!findName(word, ids) && isFile(context, file)) {
      const message = `There is no game ${quoted(word)}. Did you mean the file ${file}?`;
      throw codedError('unknown-name', message, { name: word });
    }
    const help = 'Run parlour patience games for the list.';
    return createPatience(variants[requireName('game', word, ids, help)]);
  }
  const source = await readSource(context, word);
  return parseSource(source, (text) => createPatience(parseRules(text)));
}

/** The digits of a deal number, which people also write as `#617` or `11,982`. */
export function readDealNumber(word: string): string | undefined {
  const digits = /^#?(\d+|\d{1,3}(?:[,_]\d{3})+)$/.exec(word.trim())?.[1];
  return digits && String(BigInt(digits.replace(/[,_]/g, '')));
}

/** Where a game starts: at a deal number, a board file or a seed. */
export async function chooseStart(
  context: Context,
  game: Patience,
  word: string | undefined,
  { seed, numbering }: StartFlags,
): Promise<Start> {
  const from = (options: PatienceOptions): Start => ({ options, state: game.setup(options) });
  if (word !== undefined && seed !== undefined) {
    throw usageError('Give only one of a deal number, a board file and --seed.');
  }
  const digits = readDealNumber(word ?? '');
  if (digits) {
    const deal = Number.isSafeInteger(Number(digits)) ? Number(digits) : digits;
    return from(numbering === 'pysol' ? { deal, numbering } : { deal });
  }
  if (word !== undefined && /^#?-?\d[\d.,e-]*$/.test(word) && !isFile(context, word)) {
    throw usageError(`A deal is one whole number from 1, not ${quoted(word)}.`);
  }
  if (numbering) throw usageError('--numbering goes with a deal number.');
  if (seed !== undefined) return from({ seed });
  if (word === undefined) throw usageError('Give a deal number, a board file, - or --seed.');
  return parseSource(await readSource(context, word), (board) => from({ board }));
}
