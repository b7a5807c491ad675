import { type EnigmaOptions, type EnigmaState, formatPosition, type LevelId } from '../game';

/** The query of a link to a position. A colouring that is not a level goes with it. */
export function formatLink(state: EnigmaState): URLSearchParams {
  const { id, colours } = state.level;
  const level: Record<string, string> =
    id === 'custom' ? { goal: colours.join('.') } : { level: id };
  return new URLSearchParams({ ...level, position: formatPosition(state) });
}

/** `Number` alone would read a lost colour as 0. The game refuses -1. */
const readColour = (text: string): number => (/^\s*\d+\s*$/.test(text) ? Number(text) : -1);

/** The game that a link asks for. The game's `setup` says what is wrong with it, if anything is. */
export function parseLink(params: URLSearchParams): EnigmaOptions | undefined {
  const position = params.get('position');
  if (position === null) return undefined;
  const goal = params.get('goal')?.split('.').map(readColour);
  const id = (params.get('level') ?? 'enigma').trim().toLowerCase() as LevelId;
  return { position, level: goal ? { colours: goal } : id };
}
