import {
  createPatience,
  formatPile,
  type PatienceMove,
  type PatienceState,
  variants,
} from '@parlour/cards';
import { createSession, type Seed } from '@parlour/undo-log';

const golf = createPatience(variants.golf);

export const startGolf = (seed: Seed) => createSession(golf, { seed });
export type GolfSession = ReturnType<typeof startGolf>;

/** Each pile as text, with what a click on it plays. */
export function pilesOf(state: PatienceState): { id: string; text: string; move?: PatienceMove }[] {
  const moves = golf.moves(state);
  return golf.layout.piles.map(({ id, role }) => {
    const cards = state.piles[id] ?? [];
    const shown = role === 'tableau' ? cards : cards.slice(-1);
    const text = role === 'stock' ? `Deal (${cards.length})` : formatPile(shown) || 'Empty';
    const move = moves.find((legal) => (legal.type === 'deal' ? 'stock' : legal.from) === id);
    return { id, text, move };
  });
}
