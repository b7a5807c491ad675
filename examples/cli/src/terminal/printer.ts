import { type Host, isTerminal, type Output } from './host';
import { jsonPieces } from './json';
import { formatLine, harmless, type Line } from './lines';
import { formatCount, formatDuration } from './words';

const CHUNK = 64 * 1024;
const ERASE_LINE = '\r\x1b[K';
/** A quick command shows no progress at all. */
const FIRST_DRAW_MS = 300;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

/** Thrown when a stream takes no more. */
export class WriteError extends Error {
  constructor(override readonly cause: NodeJS.ErrnoException) {
    super(cause.message);
  }
}

export interface Printer {
  /** Resolves once the lines are written, so a slow reader holds the command back. */
  print(lines: Iterable<Line>): Promise<void>;
  /** Prints one line of JSON, which is never in memory as a whole. */
  printJson(fields: object): Promise<void>;
}

/** A line on standard error that is drawn over and over. Only a terminal gets it. */
export interface ProgressLine {
  show(describe: (elapsedMs: number) => string): void;
  erase(): void;
}

export function createProgressLine(host: Host): ProgressLine {
  const { stderr } = host;
  let started: number | undefined;
  let nextDraw = FIRST_DRAW_MS;
  let drawn = false;
  return {
    show(describe) {
      if (!isTerminal(stderr, host)) return;
      started ??= Date.now();
      const elapsedMs = Date.now() - started;
      if (elapsedMs < nextDraw) return;
      nextDraw = elapsedMs + REDRAW_MS;
      drawn = true;
      // A line that wrapped could not be erased. The spare columns are for the echo of Ctrl-C.
      stderr.write(ERASE_LINE + describe(elapsedMs).slice(0, (stderr.columns || 80) - 3));
    },
    erase() {
      if (drawn) stderr.write(ERASE_LINE);
      drawn = false;
    },
  };
}

export function progressBar(done: number, total: number, elapsedMs: number): string {
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
  const left = done > 0 ? `, ${formatDuration((elapsedMs / done) * (total - done))} left` : '';
  return `[${bar}] ${formatCount(done)} of ${formatCount(total)}${left}`;
}

export function createPrinter(stream: Output, host: Host, progress: ProgressLine): Printer {
  const colour = isTerminal(stream, host) && !host.env.NO_COLOR;
  const write = (text: string): Promise<void> =>
    new Promise((resolve, reject) => {
      if (stream.isTTY) progress.erase();
      stream.write(text, (error) => (error ? reject(new WriteError(error)) : resolve()));
    });
  async function writeAll(
    pieces: Iterable<string>,
    clean = (text: string): string => text,
  ): Promise<void> {
    let text = '';
    for (const piece of pieces) {
      text += piece;
      if (text.length < CHUNK) continue;
      await write(clean(text));
      text = '';
    }
    if (text !== '') await write(clean(text));
  }
  function* formatted(lines: Iterable<Line>): Generator<string> {
    for (const line of lines) yield `${formatLine(line, { colour })}\n`;
  }
  return {
    print: (lines) => writeAll(formatted(lines)),
    async printJson(fields) {
      await writeAll(jsonPieces(fields), harmless);
      await write('\n');
    },
  };
}
