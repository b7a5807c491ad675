// Two halves of a solution agree on every piece, so they agree on a few chosen ones. The search
// takes the placements of those pieces one at a time, and holds only the halves that end there.
import { boneGroups, choose, stoneGroups } from '../../puzzle/colouring';
import { BONES, STONES } from '../../puzzle/state';
import {
  type DiscIndex,
  FIRST_BONE,
  POINTS,
  pointRange,
  TURN_POINTS,
  TURNS_PER_DISC,
} from '../points';
import { type Sorting, VALUES } from '../word-list';

/** With this many buckets to a placement, few share one. Sharing costs time, never a solution. */
const BUCKETS_PER_PLACEMENT = 16;

/** The pieces by which the search is split. */
export interface Markers {
  readonly sorting: Sorting;
  /** For each marked piece, its group of lookalikes. A group's pieces are neighbours here. */
  readonly groups: readonly number[];
  /** For each group, a point of one of its pieces in the solved puzzle. */
  readonly homes: readonly number[];
  /** At `group * POINTS + point`: what a piece of the group at that point adds to its bucket. */
  readonly weights: Int32Array;
  readonly hasStones: boolean;
}

/** A stone is marked by its first point, whatever its twist. */
function firstPoint(point: number): number {
  return point < FIRST_BONE ? point - (point % 3) : point;
}

function scatter(group: number, point: number): number {
  let hash = Math.imul(group * POINTS + firstPoint(point) + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35) >>> 8;
}

/** Marks whole groups of lookalikes, bones first, so that they have at most `limit` placements. */
export function chooseMarkers(
  colours: readonly number[],
  goal: Uint8Array,
  limit: number,
): Markers {
  const groups: number[] = [];
  const homes: number[] = [];
  const points = new Set<number>();
  const byValue = new Int32Array(POINTS * VALUES);
  const weights: number[] = [];
  let placements = 1;
  const kinds = [
    { all: boneGroups(colours), places: pointRange(FIRST_BONE, BONES), size: 1 },
    { all: stoneGroups(colours), places: pointRange(0, STONES, 3), size: 3 },
  ];
  for (const { all, places, size } of kinds) {
    let free = places.length;
    for (const { pieces } of all.sort((a, b) => a.pieces.length - b.pieces.length)) {
      const ways = choose(free, pieces.length);
      if (ways === 1 || placements * ways > limit) continue;
      placements *= ways;
      free -= pieces.length;
      const home = places[pieces[0]!]!;
      const group = homes.push(home) - 1;
      groups.push(...pieces.map(() => group));
      weights.push(...pointRange(0, POINTS).map((point) => scatter(group, point)));
      for (const point of places) {
        points.add(point);
        for (const value of goal.subarray(home, home + size)) {
          byValue[point * VALUES + value] = scatter(group, point);
        }
      }
    }
  }
  const buckets = placements * BUCKETS_PER_PLACEMENT + 1;
  return {
    sorting: { points: [...points], weights: byValue, buckets },
    groups,
    homes,
    weights: Int32Array.from(weights),
    hasStones: homes.some((home) => home < FIRST_BONE),
  };
}

function* listPlacements(
  markers: Markers,
  chosen: readonly number[],
): Generator<readonly number[]> {
  const { groups, homes } = markers;
  const group = groups[chosen.length];
  if (group === undefined) return yield chosen;
  const places =
    homes[group]! < FIRST_BONE ? pointRange(0, STONES, 3) : pointRange(FIRST_BONE, BONES);
  const after = groups[chosen.length - 1] === group ? chosen.at(-1)! : -1;
  for (const point of places) {
    if (point > after && !chosen.includes(point))
      yield* listPlacements(markers, [...chosen, point]);
  }
}

/**
 * The placements of the marked pieces, but only one of those that differ by a rotation of `disc`.
 * Both halves end with any such rotation, so the middle turn of a solution costs no work.
 */
export function* listMeetings(markers: Markers, disc: DiscIndex): Generator<readonly number[]> {
  const seen = new Set<string>();
  const name = (points: readonly number[]): string =>
    String.fromCharCode(
      ...points.map((at, n) => markers.groups[n]! * POINTS + at).sort((a, b) => a - b),
    );
  for (const points of listPlacements(markers, [])) {
    if (seen.delete(name(points))) continue;
    for (const turn of pointRange(disc * TURNS_PER_DISC, TURNS_PER_DISC)) {
      seen.add(name(points.map((point) => firstPoint(TURN_POINTS[turn * POINTS + point]!))));
    }
    yield points;
  }
}
