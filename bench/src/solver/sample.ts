import { createPatience, type SolveOptions, solve, type VariantId, variants } from '@parlour/cards';
import { assertWins } from './replay';

/** What became of deals 1 to `deals`. */
export interface Sample {
  readonly deals: number;
  readonly solved: number;
  /** Deal numbers. */
  readonly unsolvable: readonly number[];
  readonly unknown: readonly number[];
  /** Spent dealing and solving, trimming included. */
  readonly ms: number;
  readonly meanMoves: number;
}

/** Solves each deal. The first `replays` wins are replayed through the engine, off the clock. */
export function sample(id: VariantId, deals: number, limits: SolveOptions, replays = 1000): Sample {
  const game = createPatience(variants[id]);
  const others = { unsolvable: [] as number[], unknown: [] as number[] };
  let [solved, ms, moves] = [0, 0, 0];
  for (let deal = 1; deal <= deals; deal++) {
    const started = performance.now();
    const state = game.setup({ deal });
    const result = solve(game, state, limits);
    ms += performance.now() - started;
    if (result.status === 'solved') {
      if (solved++ < replays) assertWins(game, state, result.moves);
      moves += result.moves.length;
    } else {
      others[result.status].push(deal);
    }
  }
  return { deals, solved, ...others, ms, meanMoves: moves / Math.max(1, solved) };
}
