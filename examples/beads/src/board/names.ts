import { currentTexts } from 'example-shell';
import { isBeads } from '../game';
import { BLUE, pointOf, RED, type SlidingState } from '../rules';
import { texts } from '../text/texts';
import type { BeadKind } from './Bead';

export function beadKind({ cells, broken }: SlidingState, cell: number): BeadKind {
  if (cells[cell] === RED) return 'red';
  if (cells[cell] === BLUE) return 'blue';
  return broken.includes(cell) ? 'broken' : 'plain';
}

/** The piece in a cell and where it stands, in the player's language. */
export function pieceName(state: SlidingState, cell: number): string {
  const t = currentTexts(texts);
  const { x, y } = pointOf(state, cell);
  const name = isBeads(state) ? t.pieces[beadKind(state, cell)] : t.tile(state.cells[cell]!);
  return `${name}, ${t.place(y + 1, x + 1)}`;
}
