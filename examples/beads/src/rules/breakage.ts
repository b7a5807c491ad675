// By Wilson's theorem on sliding puzzles (1974), any two beads can be swapped if the unbroken cells
// are more than a ring, and stay connected when any one of them is taken away. So no search is needed.
import { type Random, shuffle } from '@parlour/undo-log';
import { neighbourTable, range, type Shape } from './board';

export function mostBroken(size: number): number {
  return 2 * size - 5;
}

function leavesRoom(neighbours: readonly number[][], broken: readonly number[]): boolean {
  const open = range(neighbours.length).filter((cell) => !broken.includes(cell));
  const exits = neighbours.map((cells) => cells.filter((cell) => !broken.includes(cell)));
  const connectedWithout = (cut: number): boolean => {
    const reached = new Set([open.find((cell) => cell !== cut)!]);
    for (const cell of reached) {
      for (const next of exits[cell]!) if (next !== cut) reached.add(next);
    }
    return reached.size === open.length - 1;
  };
  return open.some((cell) => exits[cell]!.length > 2) && open.every(connectedWithout);
}

/** Picks `count` of the `candidates` to break, up to `mostBroken`, so that the swap stays possible. */
export function chooseBroken(
  shape: Shape,
  { candidates, count, random }: { candidates: number[]; count: number; random: Random },
): number[] {
  const neighbours = neighbourTable(shape);
  let [order, rest] = shuffle(random, candidates);
  for (;;) {
    const broken: number[] = [];
    for (const cell of order) {
      if (broken.length < count && leavesRoom(neighbours, [...broken, cell])) broken.push(cell);
    }
    if (broken.length === count) return broken.sort((a, b) => a - b);
    [order, rest] = shuffle(rest, candidates);
  }
}
