import { codedError, flowField, type Grid, type Point, regionOf } from '../game';
import { GROUNDS, MAX_SIDE, OPEN, type Sheet, WALL } from '../sheet/sheet';

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

export function requireRoom({ width, height }: Grid): void {
  if (Math.max(width, height) <= MAX_SIDE) return;
  const message = `The map has ${width} × ${height} cells; the limit is ${MAX_SIDE} a side.`;
  throw codedError('map-too-large', message, { width, height, limit: MAX_SIDE });
}

function largestRegion(grid: Grid): Point[] {
  const regions = new Map<number, Point[]>();
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const region = regionOf(grid, { x, y });
      if (region === undefined) continue;
      if (!regions.has(region)) regions.set(region, []);
      regions.get(region)!.push({ x, y });
    }
  }
  return [...regions.values()].reduce((a, b) => (b.length > a.length ? b : a), []);
}

/** A sheet with its start and goal far apart in the largest region, so that there is a path to see. */
export function sheetFromGrid(name: string, grid: Grid, wantedStart?: Point): Sheet {
  requireRoom(grid);
  const region = largestRegion(grid);
  if (region.length < 2) throw codedError('no-room', 'The map has no room for a start and a goal.');
  const start =
    region.find(({ x, y }) => x === wantedStart?.x && y === wantedStart.y) ?? region[0]!;
  const field = flowField(grid, start);
  const goal = region.reduce((far, cell) => (field.costAt(cell) > field.costAt(far) ? cell : far));
  const groundAt = (cell: Point): string =>
    grid.isOpen(cell) ? (GROUNDS.find((one) => one === grid.getTerrain(cell)) ?? OPEN) : WALL;
  const rows = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => groundAt({ x, y })).join(''),
  );
  return { name, rows, hex: grid.hex ?? 'odd-r', start, goals: [goal], portals: [] };
}
