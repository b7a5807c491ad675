import { codedError, isParlourError, type ParlourError } from '@parlour/undo-log';
import { styled } from '../terminal/lines';
import { WriteError } from '../terminal/printer';
import type { Context } from './context';
import { exitCodes } from './exit-codes';

/** The packages' names for what the user gave as a flag. */
const FLAGS = new Map([
  ['maxMemoryMb', '--max-memory-mb'],
  ['maxWork', '--max-work'],
  ['maxMs', '--max-ms'],
  ['cutCorners', '--cut-corners'],
  ['neighbours', '--neighbours'],
  ['numbering', '--numbering'],
]);

export function usageError(message: string): ParlourError {
  return codedError('invalid-usage', message);
}

/** A system error's cause, without the code and the call that Node puts around it. */
export function causeOf(error: NodeJS.ErrnoException): string {
  return /^[A-Z]+: (.+?), \w+/.exec(error.message)?.[1] ?? error.message;
}

function toCoded(error: unknown): ParlourError {
  if (error instanceof WriteError) {
    return codedError('unwritable', `Cannot write the output: ${causeOf(error.cause)}.`);
  }
  if (isParlourError(error)) {
    const name = String(error.details.name);
    const flag = error.code === 'invalid-option' && FLAGS.get(name);
    return flag ? codedError(error.code, error.message.replace(name, flag), error.details) : error;
  }
  const cause = error instanceof Error ? error.message : String(error);
  return codedError('fault', `This is a fault in parlour, not in your input: ${cause}`);
}

/** Says in one line what went wrong, and gives the exit code for it. */
export async function reportFailure(error: unknown, context: Context): Promise<number> {
  context.progress.erase();
  const stopped = context.interrupt.signal.aborted;
  // Whoever closed the pipe, such as `head`, has all that they wanted.
  if (error instanceof WriteError && error.cause.code === 'EPIPE') {
    return stopped ? exitCodes.interrupted : exitCodes.closedPipe;
  }
  const { code, message, details } = stopped ? codedError('stopped', 'Stopped.') : toCoded(error);
  await Promise.allSettled([
    context.json && context.out.printJson({ status: 'error', code, message, details }),
    context.err.print([[styled('red', 'parlour:'), ` ${message}`]]),
  ]);
  if (stopped) return exitCodes.interrupted;
  return code === 'fault' ? exitCodes.fault : exitCodes.badInput;
}
