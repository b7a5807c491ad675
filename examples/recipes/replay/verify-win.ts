import { createPatience, variants } from '@parlour/cards';
import { type Refusal, replay } from '@parlour/undo-log';

const freecell = createPatience(variants.freecell);
const maxMoves = 2000;

export type Verdict = { ok: true; moveCount: number } | ({ ok: false } & Refusal);

/** `seed` is the one that the server handed out; `moves` is the player's `session.moves()`. */
export function verifyWin(seed: string, moves: unknown): Verdict {
  if (!Array.isArray(moves) || moves.length > maxMoves) {
    return { ok: false, code: 'invalid-moves', message: `Send a list of up to ${maxMoves} moves.` };
  }
  const result = replay(freecell, { seed }, moves);
  if (!result.ok) {
    return { ok: false, code: result.code, message: `Move ${result.index + 1}: ${result.message}` };
  }
  if (result.outcome?.status !== 'won') {
    return { ok: false, code: 'not-won', message: 'These moves do not win the game.' };
  }
  return { ok: true, moveCount: result.state.moveCount };
}
