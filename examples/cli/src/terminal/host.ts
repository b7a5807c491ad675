import type { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';

export type Output = Writable & { isTTY?: boolean; columns?: number; rows?: number };

/** What the command takes from the process that it runs in. */
export interface Host {
  /** A function, since Node opens standard input only when it is asked for. */
  stdin(): Readable & { isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Where relative paths start. */
  readonly folder: string;
  /** Emits `SIGINT`. */
  readonly signals: Pick<EventEmitter, 'on' | 'off'>;
  readonly surveyWorker: URL;
}

/** Whether a stream is a terminal that understands escape sequences. */
export function isTerminal(stream: Output, { env }: Host): boolean {
  return stream.isTTY === true && env.TERM !== 'dumb';
}

/** The width to lay out for: the terminal's, or else `COLUMNS`, or else 80. */
export function columnsOf({ stdout, env }: Host): number {
  return Math.max(20, Math.floor(stdout.columns || Number(env.COLUMNS) || 80));
}
