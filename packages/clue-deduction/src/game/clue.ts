import { applyMove } from './apply';
import { checkMove, listMoves } from './legality';
import { setUp } from './setup';
import type { Clue } from './types';
import { playerToMove, viewOf } from './view';

/** The board game, for three to six players. If all of them accuse wrongly, it is `lost`. */
export const clue: Clue = {
  id: 'clue',
  version: 1,
  setup: setUp,
  check: checkMove,
  apply: applyMove,
  moves: listMoves,
  toMove: playerToMove,
  view: viewOf,
  outcome({ phase, winner }) {
    if (phase !== 'over') return undefined;
    return winner === null ? { status: 'lost', winners: [] } : { status: 'won', winners: [winner] };
  },
};
