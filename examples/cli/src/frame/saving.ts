import { accessSync, constants, lstatSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { codedError, isParlourError, type ParlourError, type Session } from '@parlour/undo-log';
import type { Command } from 'commander';
import type { Context, Report } from './context';
import { causeOf, usageError } from './failure';

export interface SaveFlags {
  readonly save?: string;
  readonly force?: boolean;
}

export function addSaveFlags(command: Command): Command {
  return command
    .option('--save <file>', 'write the solved game as a save; - prints it in place of the result')
    .option('--force', 'let --save replace a file');
}

function taken(file: string): ParlourError {
  return codedError('file-exists', `${file}: This file exists. Add --force to replace it.`, {
    file,
  });
}

function unwritable(file: string, cause: string): ParlourError {
  return codedError('unwritable', `${file}: It cannot be written: ${cause}.`, { file });
}

function attempt(file: string, touch: () => void): void {
  try {
    touch();
  } catch (thrown) {
    if (isParlourError(thrown)) throw thrown;
    const error = thrown as NodeJS.ErrnoException;
    if (error.code === 'EEXIST') throw taken(file);
    throw unwritable(file, error.code === 'ENOENT' ? 'there is no such folder' : causeOf(error));
  }
}

/** Refuses a `--save` that would fail, before a long search is spent on it. */
export function checkSaveFlags({ host }: Context, { save, force }: SaveFlags): void {
  if (save === undefined && force) throw usageError('--force goes with --save.');
  if (save === '') throw usageError('The name of a file is empty.');
  if (save === undefined || save === '-') return;
  const path = resolve(host.folder, save);
  attempt(save, () => {
    if (!lstatSync(path, { throwIfNoEntry: false }))
      return accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw unwritable(save, 'it is a folder');
    if (!force) throw taken(save);
  });
}

/** Plays a solution into a new session and saves that, if the flags ask for it. */
export async function withSave<Options, State, Move>(
  context: Context,
  report: Report,
  { save, force }: SaveFlags,
  solution: { readonly session: Session<Options, State, Move>; readonly moves: readonly Move[] },
): Promise<Report> {
  if (save === undefined) return report;
  const { session, moves } = solution;
  for (const move of moves) session.play(move);
  const text = session.save();
  if (save === '-') return { ...report, verbatim: text };
  const path = resolve(context.host.folder, save);
  attempt(save, () => writeFileSync(path, `${text}\n`, { flag: force ? 'w' : 'wx' }));
  await context.note(`Saved as ${save}`);
  return report;
}
