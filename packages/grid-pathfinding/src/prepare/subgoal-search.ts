// A* over the subgoal graph, with the start and the goal joined to it for one query. The estimate
// also uses landmarks: two cells are at least as far apart as their distances to any third differ.

import type { StopReason } from '#internal';
import type { FastEngine } from '../fast/cell-engine';
import { foundRoute, X_MASK, Y_SHIFT } from '../fast/route';
import { BUCKETS_PER_STEP, Scratch, SLACK } from '../fast/scratch';
import type { Outcome } from '../search/engine';
import type { VisitedCells } from '../search/visited-cells';
import {
  DEAD_END,
  DIRECTIONS,
  LANDMARK_GROUP,
  NODE_SHIFT,
  type SubgoalGraph,
  spanBetween,
} from './subgoal-graph';
import { directionsBetween, tautDirections } from './taut-turns';

const algorithm = 'subgoal-graph';
const FROM_START = -1;
const EFFORT_A_NODE = 9;
const EFFORT_A_LOOK = 3;
/** Of reading one subgoal's distances to the landmarks. */
const EFFORT_AN_ESTIMATE = 15;

/** `Math.max` without a branch to mispredict. Its rounding is far below `SLACK`. */
function greater(a: number, b: number): number {
  return 0.5 * (a + b + Math.abs(a - b));
}

export class SubgoalSearch implements FastEngine {
  work = 0;
  effort = 0;
  visited: VisitedCells | undefined = undefined;
  private readonly graph: SubgoalGraph;
  private readonly scratch: Scratch;
  private readonly estimates: Float64Array;
  /** The current stamp for each subgoal that reaches the goal directly. */
  private readonly besideGoal: Int32Array;
  private readonly goalDistances: Float64Array;
  private start = 0;
  private goal = 0;
  private withCells = true;
  private bestCost = Infinity;
  /** The last subgoal of the best path so far. */
  private bestEnd = FROM_START;

  constructor(graph: SubgoalGraph) {
    const { grid, subgoals, landmarks } = graph;
    this.graph = graph;
    this.scratch = new Scratch(subgoals.spots.length, 2 * (grid.width + grid.height));
    this.estimates = new Float64Array(subgoals.spots.length);
    this.besideGoal = new Int32Array(subgoals.spots.length);
    this.goalDistances = new Float64Array(landmarks);
  }

  /** `start` and `goal` are spots in one region. */
  begin(start: number, goal: number, withCells: boolean): this {
    const { scratch } = this;
    const { subgoals, bend } = this.graph;
    const { spots } = subgoals;
    this.work = 0;
    this.effort = 0;
    this.start = start;
    this.goal = goal;
    this.withCells = withCells;
    this.bestEnd = FROM_START;
    scratch.begin(0);
    if (scratch.stamp === 2) this.besideGoal.fill(0);
    if (subgoals.isClear(start, goal)) {
      this.bestCost = spanBetween(start, goal, bend);
      return this;
    }
    this.bestCost = Infinity;
    this.joinGoal();
    this.findAround(start);
    let least = Infinity;
    for (let index = 0; index < subgoals.count; index++) {
      const node = subgoals.found[index]!;
      this.estimate(node);
      least = Math.min(least, spanBetween(start, spots[node]!, bend) + this.estimates[node]!);
    }
    scratch.queue.reset((least * BUCKETS_PER_STEP) | 0);
    for (let index = 0; index < subgoals.count; index++) {
      const node = subgoals.found[index]!;
      const arrival = directionsBetween(start, spots[node]!, this.graph.grid.neighbours === 8);
      scratch.costs[2 * node] = spanBetween(start, spots[node]!, bend);
      this.enqueue(node, (FROM_START << NODE_SHIFT) | arrival);
    }
    return this;
  }

  /** Lists the subgoal at a spot or, if there is none, those that the spot reaches directly. */
  private findAround(spot: number): void {
    const { subgoals } = this.graph;
    const own = subgoals.at(spot);
    subgoals.count = 0;
    subgoals.looks = 0;
    if (own < 0) subgoals.scan(spot);
    else subgoals.found[subgoals.count++] = own;
    this.effort += EFFORT_A_LOOK * subgoals.looks + EFFORT_A_NODE * subgoals.count;
  }

  private joinGoal(): void {
    const { goalDistances, goal } = this;
    const { subgoals, bend, landmarks, distances } = this.graph;
    this.findAround(goal);
    for (let landmark = 0; landmark < landmarks; landmark++) goalDistances[landmark] = Infinity;
    for (let index = 0; index < subgoals.count; index++) {
      const node = subgoals.found[index]!;
      const span = spanBetween(goal, subgoals.spots[node]!, bend);
      this.besideGoal[node] = this.scratch.stamp;
      for (let landmark = 0; landmark < landmarks; landmark++) {
        const distance = distances[node * landmarks + landmark]! + span;
        if (distance < goalDistances[landmark]!) goalDistances[landmark] = distance;
      }
    }
    const first = subgoals.found[0]! * landmarks;
    const hasLandmarks = distances[first]! + distances[first + 1]! > 0;
    if (!hasLandmarks) goalDistances.fill(0);
  }

  private estimate(node: number): void {
    const { goalDistances: goal } = this;
    const { subgoals, bend, landmarks, distances } = this.graph;
    const first = node * landmarks;
    let estimate = spanBetween(subgoals.spots[node]!, this.goal, bend);
    for (let at = 0; at < landmarks; at += LANDMARK_GROUP) {
      const a = Math.abs(distances[first + at]! - goal[at]!);
      const b = Math.abs(distances[first + at + 1]! - goal[at + 1]!);
      const c = Math.abs(distances[first + at + 2]! - goal[at + 2]!);
      const d = Math.abs(distances[first + at + 3]! - goal[at + 3]!);
      estimate = greater(estimate, greater(greater(a, b), greater(c, d)));
    }
    this.estimates[node] = estimate;
    this.effort += EFFORT_AN_ESTIMATE;
  }

  /** Queues a subgoal whose cost and estimate are set. `parent` has the form of an edge. */
  private enqueue(node: number, parent: number): void {
    const { costs, marks, stamp, queue } = this.scratch;
    marks[4 * node + 2] = stamp;
    marks[4 * node + 3] = parent;
    queue.push(node, ((costs[2 * node]! + this.estimates[node]! + SLACK) * BUCKETS_PER_STEP) | 0);
  }

  advance(target: number): Outcome | undefined {
    const { estimates, besideGoal, visited } = this;
    const { costs, marks, stamp, queue } = this.scratch;
    const { firstEdge, edges, bend, corners, grid } = this.graph;
    const { spots } = this.graph.subgoals;
    while (this.work < target) {
      const node = queue.pop();
      const bound = this.bestCost - SLACK;
      if (node < 0 || queue.key >= bound * BUCKETS_PER_STEP) return this.finish();
      const cost = costs[2 * node]!;
      if (marks[4 * node + 2] !== stamp || cost + estimates[node]! >= bound) continue;
      marks[4 * node + 2] = stamp + 1;
      this.work++;
      if (visited !== undefined) visited.add(this.cellOf(node));
      const spot = spots[node]!;
      if (besideGoal[node] === stamp) {
        // The estimate of such a subgoal is exact, so this path beats the best so far.
        this.bestCost = cost + spanBetween(spot, this.goal, bend);
        this.bestEnd = node;
        continue;
      }
      const arrival = marks[4 * node + 3]! & DIRECTIONS;
      const wasteful = DIRECTIONS & ~tautDirections(arrival, corners[node]!, grid.neighbours === 8);
      const first = firstEdge[node]!;
      const end = firstEdge[node + 1]!;
      this.effort += EFFORT_A_NODE + end - first;
      for (let index = first; index < end; index++) {
        const edge = edges[index]!;
        if ((edge & wasteful) !== 0) continue;
        const next = edge >> NODE_SHIFT;
        if ((edge & DEAD_END) !== 0 && besideGoal[next] !== stamp) continue;
        const total = cost + spanBetween(spot, spots[next]!, bend);
        if (marks[4 * next + 2]! < stamp) this.estimate(next);
        else if (costs[2 * next]! <= total + SLACK) continue;
        costs[2 * next] = total;
        this.enqueue(next, (node << NODE_SHIFT) | (edge & DIRECTIONS));
      }
    }
    return undefined;
  }

  private finish(): Outcome {
    const { scratch, work } = this;
    const { grid, subgoals } = this.graph;
    let count = 0;
    scratch.setRoute(count++, this.goal);
    for (let node = this.bestEnd; node !== FROM_START; ) {
      scratch.setRoute(count++, subgoals.spots[node]!);
      node = scratch.marks[4 * node + 3]! >> NODE_SHIFT;
    }
    scratch.setRoute(count++, this.start);
    const cost = this.bestCost * grid.costRange.min;
    const diagonals = grid.neighbours === 8;
    return foundRoute(scratch.route, count, diagonals, this.withCells, cost, work, algorithm);
  }

  giveUp(reason: StopReason): Outcome {
    return { status: 'unknown', reason, work: this.work, algorithm };
  }

  frontier(): number[] {
    return this.scratch.queue.items().map((node) => this.cellOf(node));
  }

  private cellOf(node: number): number {
    const spot = this.graph.subgoals.spots[node]!;
    return (spot >> Y_SHIFT) * this.graph.grid.width + (spot & X_MASK);
  }
}
