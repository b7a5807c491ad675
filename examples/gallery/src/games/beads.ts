import { defineTexts } from 'example-shell';
import type { Entry } from '../entry';
import picture from './beads.webp';

export const entry: Entry = {
  order: 50,
  picture,
  packages: ['grid-pathfinding', 'undo-log'],
  texts: defineTexts(
    {
      name: 'Glass Beads',
      kind: 'Sliding puzzles',
      about:
        'Swap the red bead and the blue one in the fewest moves. Or slide the 8, 15 and 24 puzzles into order, with numbers or your own picture.',
    },
    {
      name: 'Glasperlen',
      kind: 'Schiebepuzzles',
      about:
        'Tausche die rote und die blaue Perle in möglichst wenigen Zügen. Oder löse das 8er-, 15er- und 24er-Puzzle, mit Zahlen oder deinem eigenen Bild.',
    },
  ),
};
