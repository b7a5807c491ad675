// Fresh solutions of neighbouring positions need not get shorter, so their first turns could lead
// in a circle. Keeping to an earlier solution rules that out.
import { codedError, quote, requireInteger } from '#internal';
import type { Level } from '../puzzle/levels';
import { multiply, requireArrangement, type State, TURN_STATES } from '../puzzle/state';
import { stickersOf } from '../puzzle/stickers';
import { allTurns, requireTurns, simplifyTurns, type Turn, turnIndex } from '../puzzle/turns';
import type { WinningLine } from './types';

/** A solution that goes by a line. */
export interface Way {
  readonly turns: readonly Turn[];
  readonly lowerBound: number;
  /** Whether it must spend a turn on getting back to the line, which a search may better. */
  readonly strayed: boolean;
}

function requireLine(line: WinningLine): Required<WinningLine> {
  if (typeof line !== 'object' || line === null || Array.isArray(line)) {
    const message = `line must be { state, turns }, not ${quote(line)}.`;
    throw codedError('invalid-option', message, { name: 'line' });
  }
  const { state, turns, lowerBound = 0 } = line;
  return {
    state: requireArrangement(state),
    turns: requireTurns(turns),
    lowerBound: requireInteger('line.lowerBound', lowerBound, 0, turns.length),
  };
}

function play(state: State, turn: Turn): State {
  return multiply(state, TURN_STATES[turnIndex(turn)]!);
}

function lookOf(state: State, { colours }: Level): string {
  return stickersOf(state)
    .map((sticker) => colours[sticker])
    .join();
}

/** The best way from a position on the line, or a turn away from it, if the line solves the level. */
export function followLine(given: WinningLine, from: State, level: Level): Way | undefined {
  const line = requireLine(given);
  const detours = [[], ...allTurns.map((turn) => [turn])];
  const looks = detours.map((detour) => lookOf(detour.reduce(play, from), level));
  const goal = level.colours.join();

  /** How many of the line's turns are played when it shows each of `looks` for the last time. */
  const reached = new Map<string, number>();
  let end = 0;
  for (let { state } = line; ; state = play(state, line.turns[end++]!)) {
    const look = lookOf(state, level);
    if (looks.includes(look)) reached.set(look, end);
    if (look === goal) break;
    if (end === line.turns.length) return undefined;
  }

  const ways = detours.flatMap((detour, n) => {
    const played = reached.get(looks[n]!);
    if (played === undefined) return [];
    const rest = simplifyTurns(line.turns.slice(played, end));
    // Only the first turn can join the detour, and the whole may be too long for one sequence.
    const turns = simplifyTurns([...detour, ...rest.slice(0, 1)]).concat(rest.slice(1));
    const lowerBound = line.lowerBound - played - detour.length;
    return [{ turns, lowerBound, strayed: turns.length > rest.length }];
  });
  const turns = ways.sort((a, b) => a.turns.length - b.turns.length)[0]?.turns;
  if (!turns) return undefined;
  return {
    turns,
    lowerBound: Math.min(turns.length, Math.max(1, ...ways.map((way) => way.lowerBound))),
    strayed: turns.length > 1 && ways.every((way) => way.strayed),
  };
}
