import type { Host } from '../terminal/host';
import type { Line } from '../terminal/lines';
import {
  createPrinter,
  createProgressLine,
  type Printer,
  type ProgressLine,
} from '../terminal/printer';
import { exitCodes, meanings, type Status } from './exit-codes';
import { createInterrupt, type Interrupt } from './interrupt';

/** A command's answer, for a program and for a person. */
export interface Report {
  readonly result: { readonly status: Status; readonly [field: string]: unknown };
  readonly lines: Iterable<Line>;
  /** JSON to print in place of either. */
  readonly verbatim?: string;
  /** Standard output is kept for data, and there is none: the lines go to standard error. */
  readonly aside?: boolean;
}

/** What the commands share during one run. */
export interface Context {
  readonly host: Host;
  readonly json: boolean;
  readonly out: Printer;
  readonly err: Printer;
  readonly progress: ProgressLine;
  readonly interrupt: Interrupt;
  /** Standard input can be read only once. */
  stdinTaken: boolean;
  /** Tells the user something that a pipe should not carry. */
  note(text: string): Promise<void>;
  /** Prints the report. Its status sets the exit code. */
  answer(report: Report): Promise<void>;
  exitCode(): number;
}

export function createContext(host: Host, { json }: { readonly json: boolean }): Context {
  const progress = createProgressLine(host);
  const out = createPrinter(host.stdout, host, progress);
  const err = createPrinter(host.stderr, host, progress);
  const interrupt = createInterrupt(host);
  let status: Status = 'ok';
  return {
    host,
    json,
    out,
    err,
    progress,
    interrupt,
    stdinTaken: false,
    async note(text) {
      if (!json) await err.print([{ text, style: 'dim' }]);
    },
    answer({ result, lines, verbatim, aside }) {
      status = result.status;
      progress.erase();
      if (verbatim) return out.print([verbatim]);
      return json ? out.printJson(result) : (aside ? err : out).print(lines);
    },
    exitCode: () => exitCodes[interrupt.signal.aborted ? 'interrupted' : meanings[status]],
  };
}

/** A command as an action for commander. */
export function action<Args extends unknown[]>(
  context: Context,
  command: (context: Context, ...args: Args) => Report | Promise<Report>,
): (...args: Args) => Promise<void> {
  return async (...args) => context.answer(await command(context, ...args));
}
