import type { Slide, SlidingState } from './sliding';

/** The next move from each position along a solution. Hints keep to it, so they never circle. */
export type Plan = ReadonlyMap<string, Slide>;

/** The length of the solver's solution from the start, and whether none is shorter. */
export interface Par {
  readonly cost: number;
  readonly optimal: boolean;
}

const keyOf = (state: SlidingState): string => state.cells.join();

export function toPlan(
  game: { apply(state: SlidingState, move: Slide): SlidingState },
  start: SlidingState,
  moves: readonly Slide[],
): Plan {
  const plan = new Map<string, Slide>();
  let state = start;
  for (const move of moves) {
    plan.set(keyOf(state), move);
    state = game.apply(state, move);
  }
  return plan;
}

export function nextMove(plan: Plan, state: SlidingState): Slide | undefined {
  return plan.get(keyOf(state));
}

/** A win is perfect if no other is shorter and the solver had no hand in it. */
export function rateWin(win: {
  moveCount: number;
  helped: boolean;
  par: Par | undefined;
}): 'helped' | 'solved' | 'perfect' {
  if (win.helped) return 'helped';
  return win.par?.optimal && win.moveCount === win.par.cost ? 'perfect' : 'solved';
}
