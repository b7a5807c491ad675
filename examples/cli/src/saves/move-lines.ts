import { type Line, styled } from '../terminal/lines';

/** A numbered line for each move, played from `start`. */
export function* moveLines<State, Move>(
  game: { apply(state: State, move: Move): State },
  start: State,
  moves: readonly Move[],
  describe: (before: State, move: Move, after: State) => string,
): Generator<Line> {
  const width = String(moves.length).length;
  let state = start;
  for (const [index, move] of moves.entries()) {
    const after = game.apply(state, move);
    yield [styled('dim', String(index + 1).padStart(width)), `  ${describe(state, move, after)}`];
    state = after;
  }
}
