import { formatBoard, variants } from '@parlour/cards';
import type { Context, Report } from '../frame/context';
import { drawSeed } from '../frame/flags';
import { table } from '../terminal/lines';
import { chooseGame, chooseStart, type StartFlags } from './start';
import { boardLines } from './words';

export function listGames(): Report {
  const games = Object.values(variants).map(({ id, name }) => ({ id, name }));
  return { result: { status: 'ok', games }, lines: table(games.map(({ id, name }) => [id, name])) };
}

export async function dealGame(
  context: Context,
  name: string,
  start: string | undefined,
  flags: StartFlags,
): Promise<Report> {
  const game = await chooseGame(context, name);
  const chosen = start ?? flags.seed ?? flags.numbering;
  const seed = chosen === undefined ? await drawSeed(context) : flags.seed;
  const { options, state } = await chooseStart(context, game, start, { ...flags, seed });
  return {
    result: { status: 'ok', game: game.id, options, board: formatBoard(game, state), state },
    lines: boardLines(game, state),
  };
}
