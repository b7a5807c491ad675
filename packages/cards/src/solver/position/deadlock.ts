// Some positions are lost because cards block one another, while so much else can be played that a
// search would never end. This plays an easier game, in which a card that has once been free stays
// free and can hold any number of others. If even that cannot be won, neither can the real one.
import { CARD_BITS, cardCode, FACE_MASK, NO_CARD } from '../model/codes';
import { FOUNDATION, TABLEAU } from '../model/types';
import type { Board } from './board';

/** Whether some card can never go home. It knows only games that keep runs. */
export function isDeadlocked(board: Board): boolean {
  const { slots, tableau, fits, keepsRuns, rules } = board.model;
  if (!keepsRuns) return false;
  const { accepts, run } = tableau[0]!;
  const face = (at: number): number => board.cards[at]! & FACE_MASK;
  const [free, home, holders] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const hasPlace = (card: number): boolean =>
    [...holders].some((under) => fits[accepts + ((under << CARD_BITS) | card)] === 1);
  for (const { index, floor, role } of slots) {
    for (let at = floor + 1; role !== TABLEAU && at <= board.tops[index]!; at++) {
      (role === FOUNDATION ? home : free).add(face(at));
    }
  }
  /** For each column, the lowest card that has been free. */
  const lowest = tableau.map(({ index }) => board.tops[index]! + 1);
  const known = (): number => free.size + home.size + holders.size;
  for (let before = -1; before < known(); ) {
    before = known();
    tableau.forEach(({ index, floor }, column) => {
      for (let at = lowest[column]!; at > floor; at = lowest[column]!) {
        const isInRun = fits[run + ((board.cards[at - 1]! << CARD_BITS) | face(at))] === 1;
        if (at <= board.tops[index]! && !isInRun && !home.has(face(at)) && !hasPlace(face(at)))
          break;
        lowest[column] = at - 1;
        holders.add(face(at - 1));
        if (face(at - 1) !== NO_CARD) free.add(face(at - 1));
      }
    });
    for (const card of [...free, ...home]) {
      if (board.model.order[card] === 0 || home.has(card - 1)) home.add(card);
      if (hasPlace(card)) holders.add(card);
    }
  }
  return rules.pack.some((card) => !home.has(cardCode(card)));
}
