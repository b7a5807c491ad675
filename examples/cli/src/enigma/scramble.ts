import { enigma, formatPosition, formatTurns } from '@parlour/enigma-discs';
import type { Context, Report } from '../frame/context';
import { usageError } from '../frame/failure';
import { drawSeed } from '../frame/flags';
import { chooseLevel } from './level';

const DEFAULT_TURNS = 40;

interface ScrambleFlags {
  readonly turns?: number;
  readonly position?: boolean;
  readonly level: string;
  readonly seed?: string;
}

export async function scramble(context: Context, flags: ScrambleFlags): Promise<Report> {
  if (flags.position && flags.turns) throw usageError('Give only one of --turns and --position.');
  const options = {
    level: chooseLevel(flags.level),
    seed: flags.seed ?? (await drawSeed(context)),
    scramble: flags.position ? ('random' as const) : (flags.turns ?? DEFAULT_TURNS),
  };
  const state = enigma.setup(options);
  const position = formatPosition(state);
  const text = flags.position ? position : formatTurns(state.scramble);
  return {
    result: {
      status: 'ok',
      game: enigma.id,
      options,
      scramble: text,
      turns: state.scramble,
      position,
    },
    lines: [text],
  };
}
