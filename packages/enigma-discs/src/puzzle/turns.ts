import { codedError, quote, requireText, tidyLine } from '#internal';

/** The upper disc or the lower one. */
export type Disc = 'U' | 'D';

/** One rotation of one disc. It is also the move of the game. */
export interface Turn {
  readonly type: 'turn';
  readonly disc: Disc;
  /** Steps of 60°, clockwise as seen. */
  readonly clicks: 1 | 2 | 3 | -1 | -2;
}

const DISCS: readonly Disc[] = ['U', 'D'];
const MAX_TURNS = 100_000;
const MAX_TEXT = 1_000_000;
const CLICKS = [1, 2, 3, -2, -1] as const;

/** The ten turns: five of `U` and then five of `D`, each from 60° to 300° clockwise. */
export const allTurns: readonly Turn[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ DISCS.flatMap((disc) =>
    CLICKS.map((clicks) => Object.freeze({ type: 'turn' as const, disc, clicks })),
  ),
);

/** The turn that any whole number of clicks comes to, unless they make full circles. */
export function turnBy(disc: Disc, clicks: number): Turn | undefined {
  const clockwise = ((clicks % 6) + 6) % 6;
  return clockwise === 0 ? undefined : allTurns[(disc === 'U' ? 0 : 5) + clockwise - 1];
}

/** Where a turn stands in `allTurns`. */
export function turnIndex({ disc, clicks }: Turn): number {
  return (disc === 'U' ? 0 : 5) + ((clicks + 6) % 6) - 1;
}

export function isTurn(value: unknown): value is Turn {
  const { type, disc, clicks } = Object(value);
  return type === 'turn' && DISCS.includes(disc) && CLICKS.includes(clicks);
}

export const TURN_SHAPE = "{ type: 'turn', disc: 'U' or 'D', clicks: 1, 2, 3, -1 or -2 }";

function requireCount(count: number): void {
  if (count <= MAX_TURNS) return;
  throw codedError('too-large', `A sequence has at most ${MAX_TURNS} turns.`, { limit: MAX_TURNS });
}

export function requireTurns(turns: readonly Turn[]): readonly Turn[] {
  if (!Array.isArray(turns)) {
    const message = `Expected a list of turns, as from parseTurns, not ${quote(turns)}.`;
    throw codedError('invalid-turn', message);
  }
  requireCount(turns.length);
  const index = turns.findIndex((turn) => !isTurn(turn));
  if (index < 0) return turns;
  throw codedError('invalid-turn', `Turn ${index + 1} is not ${TURN_SHAPE}.`, { turn: index + 1 });
}

/**
 * Reads turns such as `U D2' U3`, in either case, apart or run together. Any count is taken round
 * the circle: `U4` is `U2'`, and `U6` is no turn.
 */
export function parseTurns(text: string): Turn[] {
  const tidy = tidyLine(requireText('The sequence', text, MAX_TEXT));
  const turns: Turn[] = [];
  let read = 0;
  for (const match of tidy.matchAll(/([UD])(\d{0,9})(?: ?(['`]))?|[^ ,;]+/gi)) {
    const [word, letter, count, prime] = match;
    read++;
    if (letter === undefined) {
      const message = `Cannot read ${quote(word)} at turn ${read}: write turns as in U D2' U3.`;
      throw codedError('invalid-turn', message, { turn: read, text: word.slice(0, 40) });
    }
    const turn = turnBy(letter.toUpperCase() as Disc, Number(count || 1) * (prime ? -1 : 1));
    if (turn) requireCount(turns.push(turn));
  }
  return turns;
}

/** Writes turns as `U D2' U3`, which cubing.js reads too. */
export function formatTurns(turns: readonly Turn[]): string {
  const write = ({ disc, clicks }: Turn): string =>
    `${disc}${Math.abs(clicks) === 1 ? '' : Math.abs(clicks)}${clicks < 0 ? "'" : ''}`;
  return requireTurns(turns).map(write).join(' ');
}

/** The sequence that undoes `turns`. */
export function invertTurns(turns: readonly Turn[]): Turn[] {
  return requireTurns(turns)
    .map(({ disc, clicks }) => turnBy(disc, -clicks)!)
    .reverse();
}

/** Joins neighbouring turns of one disc and drops those that cancel, so that the discs alternate. */
export function simplifyTurns(turns: readonly Turn[]): Turn[] {
  const kept: Turn[] = [];
  for (const { disc, clicks } of requireTurns(turns)) {
    const before = kept.at(-1)?.disc === disc ? kept.pop()!.clicks : 0;
    const joined = turnBy(disc, before + clicks);
    if (joined) kept.push(joined);
  }
  return kept;
}
