import { EventEmitter } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { run } from '../program';
import type { Host, Output } from '../terminal/host';

export interface Setting {
  readonly stdin?: string | Buffer | Readable;
  readonly folder?: string;
  readonly env?: Host['env'];
  /** Makes both outputs a terminal of this size. */
  readonly terminal?: { readonly columns: number; readonly rows: number };
  /** Presses Ctrl-C as soon as the command listens for it. */
  readonly interrupt?: boolean;
  readonly surveyWorker?: URL;
}

export interface Ran {
  readonly code: number;
  readonly out: string;
  readonly err: string;
}

export const samples: string = join(import.meta.dirname, '../../samples');

/** A folder for one test, with the samples and these files. */
export function folderWith(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(samples, folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The words of a command line, in which double quotes keep spaces. */
export function splitWords(line: string): string[] {
  return (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"(.*)"$/s, '$1'));
}

export function createHost(setting: Setting = {}): Host & { readonly written: [string, string] } {
  const { stdin = '', folder = samples, env = {}, terminal } = setting;
  const written: [string, string] = ['', ''];
  const output = (index: 0 | 1): Output => {
    const stream = new Writable({
      write(chunk, _encoding, done) {
        written[index] += chunk;
        done();
      },
    });
    return Object.assign(stream, terminal && { isTTY: true, ...terminal });
  };
  const signals = new EventEmitter();
  if (setting.interrupt)
    signals.once('newListener', () => setImmediate(() => signals.emit('SIGINT')));
  return {
    stdin: () => (stdin instanceof Readable ? stdin : Readable.from([Buffer.from(stdin)])),
    stdout: output(0),
    stderr: output(1),
    env,
    folder,
    signals,
    surveyWorker: setting.surveyWorker ?? new URL('no-worker.js', import.meta.url),
    written,
  };
}

/** Runs the command in this process. */
export async function parlour(line: string, setting: Setting = {}): Promise<Ran> {
  const host = createHost(setting);
  const code = await run(splitWords(line), host);
  return { code, out: host.written[0], err: host.written[1] };
}

/** The same with `--json`: the result's fields, and the exit code as `exit`. */
export async function parlourJson(
  line: string,
  setting: Setting = {},
): Promise<Record<string, unknown>> {
  const { code, out } = await parlour(`${line} --json`, setting);
  return { ...JSON.parse(out), exit: code };
}
