import { randomBytes } from 'node:crypto';
import { type Command, InvalidArgumentError } from 'commander';
import type { Context } from './context';

export interface Limits {
  readonly maxMs?: number;
  readonly maxWork?: number;
  readonly maxMemoryMb?: number;
}

/** A reader of whole numbers in a range. It takes `2000000`, `2,000,000`, `2_000_000` and `2e6`. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const written = /^(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?e\d+)$/i.test(text.trim());
    const value = written ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** The reader of a flag that may be given several times. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** Adds the three limits, which every command that searches has. */
export function addLimits(command: Command, search = 'the search'): Command {
  return command
    .option('--max-ms <ms>', `limit the time of ${search}`, wholeNumber(0))
    .option('--max-work <units>', 'limit its work, the same on every machine', wholeNumber(0))
    .option('--max-memory-mb <mb>', 'limit its memory', wholeNumber(1));
}

/** The limits alone: a package refuses options that it does not know. */
export function limitsOf({ maxMs, maxWork, maxMemoryMb }: Limits): Limits {
  return { maxMs, maxWork, maxMemoryMb };
}

/** The end of a command's help. */
export function examples(...commandLines: string[]): string {
  return ['\nExamples:', ...commandLines.map((line) => `  parlour ${line}`)].join('\n');
}

/** A seed for someone who gave none. They are told it, so that they can have the same again. */
export async function drawSeed(context: Context): Promise<string> {
  const seed = randomBytes(12).toString('hex');
  await context.note(`For the same again, add --seed ${seed}`);
  return seed;
}
