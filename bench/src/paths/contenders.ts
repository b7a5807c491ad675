import { createRequire } from 'node:module';
import { createGrid, findPath, type Grid, type Point, prepare } from '@parlour/grid-pathfinding';
import createGraph from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import type { Query } from './maps';
import { costAt, type Ground, stepCost } from './walk';

/** A library that has been set up for one map. Only `search` is timed. */
export interface Contender<Answer = unknown> {
  search(query: Query): Answer;
  /** The answer as points from the start to the goal. */
  points(answer: Answer, query: Query): readonly Point[];
  /** Clears what a search has left behind. */
  tidy?(query: Query): void;
}

interface MarkedNode {
  opened?: boolean;
}

interface PathfindingGrid {
  nodes: MarkedNode[][];
}

interface AstarGraph {
  grid: Point[][];
  init(): void;
}

interface Planner {
  search(x: number, y: number, toX: number, toY: number, path: number[]): number;
}

// These peers have no types, so the parts that are used are declared here.
const require = createRequire(import.meta.url);
const pathfinding: {
  Grid: new (rows: number[][]) => PathfindingGrid;
  JumpPointFinder: new (
    options: object,
  ) => {
    findPath(x: number, y: number, toX: number, toY: number, grid: PathfindingGrid): number[][];
  };
  DiagonalMovement: { OnlyWhenNoObstacles: number };
  Heuristic: { octile: unknown };
} = require('pathfinding');
const javascriptAstar: {
  Graph: new (columns: number[][]) => AstarGraph;
  astar: { search(graph: AstarGraph, start: Point, goal: Point): Point[] };
} = require('javascript-astar');
const createPlanner: (walls: unknown) => Planner = require('l1-path-finder');
const ndarray: (
  data: Uint8Array,
  shape: number[],
  stride: number[],
) => unknown = require('ndarray');

export function gridOf({ width, height, costs }: Ground, neighbours: 4 | 8): Grid {
  return createGrid({ width, height, cost: costs, neighbours });
}

export function parlour(
  ground: Ground,
  setting: { neighbours: 4 | 8; prepared: boolean; form: 'cells' | 'waypoints' },
): Contender<readonly Point[]> {
  const grid = gridOf(ground, setting.neighbours);
  if (setting.prepared) prepare(grid);
  return {
    search({ start, goal }) {
      if (setting.form === 'cells') {
        const result = findPath(grid, start, goal);
        return result.status === 'found' ? result.cells : [];
      }
      const result = findPath(grid, start, goal, { cells: false });
      return result.status === 'found' ? result.waypoints : [];
    },
    points: (answer) => answer,
  };
}

export function pathfindingJumps(ground: Ground): Contender<number[][]> {
  const grid = new pathfinding.Grid(
    Array.from({ length: ground.height }, (_, y) =>
      Array.from({ length: ground.width }, (_, x) => (costAt(ground, x, y) === 1 ? 0 : 1)),
    ),
  );
  const finder = new pathfinding.JumpPointFinder({
    diagonalMovement: pathfinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: pathfinding.Heuristic.octile,
  });
  const nodes = grid.nodes.flat();
  // A query marks the same nodes each time, so the map is swept only in the untimed first round.
  const marked = new Map<Query, MarkedNode[]>();
  const clean = { g: 0, f: 0, h: 0, opened: false, closed: false, parent: null };
  return {
    search: ({ start, goal }) => finder.findPath(start.x, start.y, goal.x, goal.y, grid),
    points: (answer) => answer.map(([x = 0, y = 0]) => ({ x, y })),
    tidy(query) {
      if (!marked.has(query))
        marked.set(
          query,
          nodes.filter((node) => node.opened),
        );
      for (const node of marked.get(query)!) Object.assign(node, clean);
    },
  };
}

/** Returns the build of an `l1-path-finder` planner, with its input made ready. */
export function plannerBuild({ width, height, costs }: Ground): () => Planner {
  const cells = Uint8Array.from(costs, (cost) => (cost === 1 ? 0 : 1));
  return () => createPlanner(ndarray(cells, [width, height], [1, width]));
}

export function l1PathFinder(ground: Ground): Contender<number[]> {
  const planner = plannerBuild(ground)();
  return {
    search({ start, goal }) {
      const path: number[] = [];
      planner.search(start.x, start.y, goal.x, goal.y, path);
      return path;
    },
    points: (path) =>
      Array.from({ length: path.length / 2 }, (_, i) => ({ x: path[2 * i]!, y: path[2 * i + 1]! })),
  };
}

export function ngraphAStar(ground: Ground): Contender<{ data: Point }[]> {
  const { width, height } = ground;
  const graph = createGraph<Point, number>();
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (costAt(ground, x, y) === Infinity) continue;
    graph.addNode(cell, { x, y });
    for (let way = 0; way < 9; way++) {
      const [dx, dy] = [(way % 3) - 1, Math.floor(way / 3) - 1];
      const cost = way === 4 ? Infinity : stepCost(ground, x, y, dx, dy);
      if (cost < Infinity) graph.addLink(cell, cell + dy * width + dx, cost);
    }
  }
  const finder = aStar<Point, number>(graph, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic({ data: a }, { data: b }) {
      const dx = Math.abs(a.x - b.x);
      const dy = Math.abs(a.y - b.y);
      return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
    },
  });
  return {
    search: ({ start, goal }) => finder.find(start.y * width + start.x, goal.y * width + goal.x),
    points: (nodes) => nodes.map(({ data }) => data).reverse(),
  };
}

export function javascriptAStar(ground: Ground): Contender<Point[]> {
  const graph = new javascriptAstar.Graph(
    Array.from({ length: ground.width }, (_, x) =>
      Array.from({ length: ground.height }, (_, y) => (costAt(ground, x, y) === 1 ? 1 : 0)),
    ),
  );
  return {
    search({ start, goal }) {
      graph.init();
      const nodeAt = ({ x, y }: Point): Point => graph.grid[x]![y]!;
      return javascriptAstar.astar.search(graph, nodeAt(start), nodeAt(goal));
    },
    points: (path, { start }) => [start, ...path],
  };
}
