import { findPath, flowField, type Grid, type Point, prepare } from '@parlour/grid-pathfinding';
import { liveBytes, median, printTable, timeMs, verdict } from '../measure';
import { gridOf, plannerBuild } from './contenders';
import { type BenchMap, spread } from './maps';

const BUILDS = 3;
const MOST_BYTES_PER_CELL = 64;
const WARM_UP_MS = 100;
const UNITS = 200;
const FRAMES = 5;

function medianMs(setUp: () => () => void): number {
  return median(Array.from({ length: BUILDS }, () => timeMs(setUp())));
}

export function reportPreparation(maps: readonly BenchMap[]): void {
  console.log(`### Preparing a map (median of ${BUILDS})\n`);
  const rows = maps.map(({ name, ground }) => {
    const peer = medianMs(() => plannerBuild(ground));
    const figures = ([4, 8] as const).map((neighbours) => {
      const ms = medianMs(() => {
        const fresh = gridOf(ground, neighbours);
        return () => prepare(fresh);
      });
      const grid = gridOf(ground, neighbours);
      const before = liveBytes();
      prepare(grid);
      return { ms, bytes: (liveBytes() - before) / (grid.width * grid.height) };
    });
    const met = figures.every(({ ms, bytes }) => ms <= peer && bytes <= MOST_BYTES_PER_CELL);
    return [name, peer, ...figures.flatMap(({ ms, bytes }) => [ms, bytes]), verdict(met)];
  });
  printTable(
    [
      'Map',
      'l1-path-finder, ms',
      '4-way, ms',
      'bytes a cell',
      '8-way, ms',
      'bytes a cell',
      'No slower, and within 64 bytes',
    ],
    rows,
  );
}

/** Blocks a cell and opens it again, as a door or a parked unit would. */
function toggle(grid: Grid, cell: Point): void {
  const cost = grid.getCost(cell);
  grid.setCost(cell, Infinity);
  grid.setCost(cell, cost);
}

export function reportEdits(maps: readonly BenchMap[], count: number): void {
  console.log(`### An edit followed by a query (8-way, ${count} queries a map)\n`);
  const rows = maps.map(({ name, ground, queries }) => {
    const grid = gridOf(ground, 8);
    const sample = spread(queries, count);
    const each = (body: (start: Point, goal: Point) => void): number => {
      const pass = (): void => {
        for (const { start, goal } of sample) body(start, goal);
      };
      for (let warmMs = 0; warmMs < WARM_UP_MS; ) warmMs += timeMs(pass);
      return (1000 * medianMs(() => pass)) / sample.length;
    };
    prepare(grid);
    const prepared = each((start, goal) => findPath(grid, start, goal));
    const edited = each((start, goal) => {
      toggle(grid, start);
      findPath(grid, start, goal);
    });
    return [name, prepared, each((start) => toggle(grid, start)) / 2, edited];
  });
  printTable(['Map', 'Prepared query, µs', 'Edit, µs', 'Two edits and a query, µs'], rows);
}

/** The median frame in which every unit asks where to go and takes a step. */
function frameMs(
  starts: readonly Point[],
  next: (unit: Point, index: number) => Point | undefined,
): number {
  let units = starts;
  const frame = (): void => {
    units = units.map((unit, index) => next(unit, index) ?? unit);
  };
  frame();
  return median(Array.from({ length: FRAMES }, () => timeMs(frame)));
}

export function reportFrames(maps: readonly BenchMap[]): void {
  console.log(`### A frame of ${UNITS} moving units (8-way, median of ${FRAMES} frames)\n`);
  const rows = maps.map(({ name, ground, queries }) => {
    const grid = gridOf(ground, 8);
    const sample = spread(queries, UNITS);
    const starts = sample.map(({ start }) => start);
    const replan = (unit: Point, index: number): Point | undefined => {
      const result = findPath(grid, unit, sample[index]!.goal);
      return result.status === 'found' ? result.cells[1] : undefined;
    };
    const plain = frameMs(starts, replan);
    prepare(grid);
    const prepared = frameMs(starts, replan);
    const build = () => flowField(grid, sample.at(-1)!.goal);
    return [name, plain, prepared, medianMs(() => build), frameMs(starts, build().next)];
  });
  printTable(
    [
      'Map',
      'All replan, ms',
      'All replan, prepared, ms',
      'Building a flow field, ms',
      'All follow it, ms',
    ],
    rows,
  );
}
