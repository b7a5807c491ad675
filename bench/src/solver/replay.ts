import assert from 'node:assert/strict';
import type { Patience, PatienceMove, PatienceState } from '@parlour/cards';

/** Throws unless the engine accepts every move, and the last one leaves the game won. */
export function assertWins(
  game: Patience,
  start: PatienceState,
  moves: readonly PatienceMove[],
): void {
  let state = start;
  for (const move of moves) {
    assert.equal(game.check(state, move), undefined);
    state = game.apply(state, move);
  }
  assert.equal(game.outcome(state)?.status, 'won');
}
