import { requireArrangement, type State, totalTwist } from './state';

/** Pieces that change places among themselves. */
export interface Cycle {
  readonly kind: 'stone' | 'bone';
  /** The piece of each place has gone to the next place, and that of the last to the first. */
  readonly places: readonly number[];
  /** Thirds of a clockwise turn that a stone gains by going once round the cycle. */
  readonly twist: number;
}

function orbits(pieces: readonly number[]): number[][] {
  const found: number[][] = [];
  for (const first of pieces.keys()) {
    if (found.some((places) => places.includes(first))) continue;
    const places = [first];
    for (let to = pieces.indexOf(first); to !== first; to = pieces.indexOf(to)) places.push(to);
    found.push(places);
  }
  return found;
}

/** The cycles of a state, stones first. Pieces that are at home and untwisted are left out. */
export function cyclesOf(state: State): Cycle[] {
  const { stones, twists, bones } = requireArrangement(state);
  const cycles: Cycle[] = [
    ...orbits(stones).map((places) => ({
      kind: 'stone' as const,
      places,
      twist: totalTwist(places.map((place) => twists[place]!)),
    })),
    ...orbits(bones).map((places) => ({ kind: 'bone' as const, places, twist: 0 })),
  ];
  return cycles.filter(({ places, twist }) => places.length > 1 || twist !== 0);
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** How many times the turns that lead to `state` must be played until every piece is home again. */
export function orderOf(state: State): number {
  return cyclesOf(state)
    .map(({ places, twist }) => places.length * (twist === 0 ? 1 : 3))
    .reduce((order, period) => (order * period) / commonDivisor(order, period), 1);
}
