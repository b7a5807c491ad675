import { BucketQueue } from '../fast/bucket-queue';
import { openSpan, X_MASK, Y_SHIFT } from '../fast/route';
import { SLACK } from '../fast/scratch';
import type { GridStore } from '../grid/store';
import { exactRegions } from './regions';
import { Subgoals } from './subgoals';
import { blockedCorners, directionsBetween, tautDirections } from './taut-turns';

// An edge holds the directions of its walk, then a flag, then the subgoal at its far end.
export const DIRECTIONS = 0xff;
/** No shortest path goes on from this edge to another, so it serves only to get near a goal. */
export const DEAD_END = 0x100;
export const NODE_SHIFT = 9;

/** What the graph may take, with room left under 64 for the regions and the subgoals' numbers. */
const BYTES_PER_CELL = 52;
const MOST_BYTES = 2 ** 27;
const MOST_LANDMARKS = 16;
/** The search reads the landmarks this many at a time. */
export const LANDMARK_GROUP = 4;
const BYTES_PER_SUBGOAL = 9;

/** The subgoals of a plain grid, the direct walks between them, and their distances to landmarks. */
export interface SubgoalGraph {
  readonly grid: GridStore;
  readonly subgoals: Subgoals;
  /** Subgoal `n` has the edges from `edges[firstEdge[n]]` up to those of the next. */
  readonly firstEdge: Int32Array;
  readonly edges: Int32Array;
  /** For each subgoal, a bit for each diagonal neighbour that is blocked. */
  readonly corners: Uint8Array;
  /** A diagonal's length less 1. */
  readonly bend: number;
  readonly landmarks: number;
  /** From subgoal `n` to landmark `l` at `n * landmarks + l`; all 0 outside the landmarks' region. */
  readonly distances: Float64Array;
}

/** The length of the direct walk between two spots. */
export function spanBetween(a: number, b: number, bend: number): number {
  return openSpan((a & X_MASK) - (b & X_MASK), (a >> Y_SHIFT) - (b >> Y_SHIFT), bend);
}

/** Builds the graph, unless the grid has so many corners that it would not fit its memory. */
export function buildSubgoalGraph(grid: GridStore): SubgoalGraph | undefined {
  const subgoals = new Subgoals(grid);
  const { spots } = subgoals;
  const room =
    Math.min(BYTES_PER_CELL * grid.costs.length, MOST_BYTES) - BYTES_PER_SUBGOAL * spots.length;
  const bytesPerLandmark = 8 * Math.max(spots.length, 1);
  const firstEdge = new Int32Array(spots.length + 1);
  if (!scanAll(subgoals, firstEdge, (room - LANDMARK_GROUP * bytesPerLandmark) / 4))
    return undefined;
  const fitting = Math.floor((room - 4 * subgoals.count) / bytesPerLandmark);
  const landmarks = Math.min(fitting & -LANDMARK_GROUP, MOST_LANDMARKS);
  const edges = subgoals.found.slice(0, subgoals.count);
  addDirections(spots, firstEdge, edges, grid.neighbours === 8);
  const graph: SubgoalGraph = {
    grid,
    subgoals,
    firstEdge,
    edges,
    corners: Uint8Array.from(spots, (spot) => blockedCorners(grid, spot)),
    bend: grid.neighbours === 8 ? Math.SQRT2 - 1 : 1,
    landmarks,
    distances: new Float64Array(spots.length * landmarks),
  };
  subgoals.found = new Int32Array(256);
  markDeadEnds(graph);
  if (spots.length > 0) placeLandmarks(graph);
  return graph;
}

// Each long loop has a small function of its own. A grid is prepared once, so most of the time goes
// on waiting for the compiler, which is quicker with those and does not have to start again.

/** Finds each subgoal's edges. Returns false as soon as there are more than `mostEdges`. */
function scanAll(subgoals: Subgoals, firstEdge: Int32Array, mostEdges: number): boolean {
  const { spots } = subgoals;
  for (let node = 0; node < spots.length; node++) {
    subgoals.scan(spots[node]!);
    firstEdge[node + 1] = subgoals.count;
    if (subgoals.count > mostEdges) return false;
  }
  return true;
}

function addDirections(
  spots: Int32Array,
  firstEdge: Int32Array,
  edges: Int32Array,
  diagonals: boolean,
): void {
  for (let node = 0, edge = 0; edge < edges.length; edge++) {
    while (edge >= firstEdge[node + 1]!) node++;
    const next = edges[edge]!;
    edges[edge] = (next << NODE_SHIFT) | directionsBetween(spots[node]!, spots[next]!, diagonals);
  }
}

function markDeadEnds({ grid, firstEdge, edges, corners }: SubgoalGraph): void {
  const diagonals = grid.neighbours === 8;
  for (let edge = 0; edge < edges.length; edge++) {
    const node = edges[edge]! >> NODE_SHIFT;
    const wasteful =
      DIRECTIONS & ~tautDirections(edges[edge]! & DIRECTIONS, corners[node]!, diagonals);
    const end = firstEdge[node + 1]!;
    let onward = firstEdge[node]!;
    while (onward < end && (edges[onward]! & wasteful) !== 0) onward++;
    if (onward === end) edges[edge]! |= DEAD_END;
  }
}

/** Puts each landmark as far as can be from those before it, in the region with most subgoals. */
function placeLandmarks(graph: SubgoalGraph): void {
  const { grid, subgoals, landmarks, distances } = graph;
  const count = subgoals.spots.length;
  const queue = new BucketQueue(grid.width + grid.height);
  const lengths = edgeLengths(graph);
  const fromHere = new Float64Array(count);
  const fromAny = new Float64Array(count).fill(Infinity);
  let source = subgoalOfLargestRegion(graph);
  // The first round only finds a far corner to start from.
  for (let landmark = -1; landmark < landmarks; landmark++) {
    measureFrom(source, graph, lengths, queue, fromHere);
    if (landmark >= 0) recordLandmark(fromHere, fromAny, distances, landmark, landmarks);
    source = farthestOf(landmark < 0 ? fromHere : fromAny);
  }
}

function recordLandmark(
  fromHere: Float64Array,
  fromAny: Float64Array,
  distances: Float64Array,
  landmark: number,
  landmarks: number,
): void {
  for (let node = 0; node < fromHere.length; node++) {
    const distance = fromHere[node]!;
    if (distance === Infinity) continue;
    distances[node * landmarks + landmark] = distance;
    fromAny[node] = Math.min(distance, fromAny[node]!);
  }
}

/** The first node at the greatest finite distance. */
function farthestOf(distances: Float64Array): number {
  let farthest = 0;
  let greatest = -1;
  for (let node = 0; node < distances.length; node++) {
    const distance = distances[node]!;
    if (distance <= greatest || distance === Infinity) continue;
    greatest = distance;
    farthest = node;
  }
  return farthest;
}

function edgeLengths({ subgoals: { spots }, firstEdge, edges, bend }: SubgoalGraph): Float64Array {
  const lengths = new Float64Array(edges.length);
  for (let node = 0; node < spots.length; node++) {
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      lengths[edge] = spanBetween(spots[node]!, spots[edges[edge]! >> NODE_SHIFT]!, bend);
    }
  }
  return lengths;
}

function subgoalOfLargestRegion({ grid, subgoals: { spots } }: SubgoalGraph): number {
  const regions = exactRegions(grid);
  const sizes = new Map<number, number>();
  let largest = 0;
  let chosen = 0;
  for (let node = 0; node < spots.length; node++) {
    const spot = spots[node]!;
    const region = regions.regionOf((spot >> Y_SHIFT) * grid.width + (spot & X_MASK));
    const size = (sizes.get(region) ?? 0) + 1;
    sizes.set(region, size);
    if (size <= largest) continue;
    largest = size;
    chosen = node;
  }
  return chosen;
}

/** Dijkstra's algorithm. No edge is shorter than a bucket is wide, so their order is exact enough. */
function measureFrom(
  source: number,
  { firstEdge, edges }: SubgoalGraph,
  lengths: Float64Array,
  queue: BucketQueue,
  distances: Float64Array,
): void {
  distances.fill(Infinity);
  distances[source] = 0;
  queue.reset(0);
  queue.push(source, 0);
  for (let node = queue.pop(); node >= 0; node = queue.pop()) {
    const distance = distances[node]!;
    if ((distance | 0) < queue.key) continue;
    for (let edge = firstEdge[node]!, end = firstEdge[node + 1]!; edge < end; edge++) {
      const next = edges[edge]! >> NODE_SHIFT;
      const total = distance + lengths[edge]!;
      if (total + SLACK >= distances[next]!) continue;
      distances[next] = total;
      queue.push(next, total | 0);
    }
  }
}
