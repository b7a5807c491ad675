import assert from 'node:assert/strict';
import { swap, type Tiles } from '../../../examples/beads/src/rules';
import { mean } from '../measure';
import { readJsonData } from '../reference-data';
import type { Check } from '../suites';
import { KORF_RATIO, solveChecked, solveKorf } from './puzzles';

interface Optima {
  n: number;
  optimalByEmptyStart: (number | null)[][];
}

/** Mirroring the board in a diagonal gives the same puzzle, so one search serves up to four starts. */
function checkOptima(tiles: Tiles, { n: size, optimalByEmptyStart }: Optima): void {
  const last = size ** 2 - 1;
  const found = new Map<number, number>();
  const lengths = optimalByEmptyStart.flat().map((_, cell) => {
    if (cell === 0 || cell === last) return null;
    const mirrored = (cell % size) * size + Math.floor(cell / size);
    const empty = Math.min(cell, mirrored, last - cell, last - mirrored);
    if (!found.has(empty)) found.set(empty, solveChecked(swap, { size, tiles, empty }).length);
    return found.get(empty);
  });
  assert.deepEqual(lengths, optimalByEmptyStart.flat());
}

export function checks(): Check[] {
  const { variants } = readJsonData<{ variants: Record<string, Optima[]> }>('sliding/beads.json');
  const beads = Object.entries(variants).flatMap(([moves, boards]) =>
    boards.map((optima) => ({
      name: `fewest moves on ${optima.n} × ${optima.n}, ${moves}, from every empty cell`,
      run: () => checkOptima(moves === 'orthogonal' ? 'square' : 'round', optima),
    })),
  );
  const korf = {
    name: `Korf's 100 are solved within ${KORF_RATIO} times the optimal length on average`,
    run() {
      const solved = solveKorf();
      assert.equal(solved.length, 100);
      const ratio = mean(solved.map(({ length, optimal }) => length / optimal));
      assert(ratio >= 1 && ratio <= KORF_RATIO, `The ratio is ${ratio}.`);
    },
  };
  return [...beads, korf];
}
