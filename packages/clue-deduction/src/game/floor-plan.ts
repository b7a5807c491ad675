import { createGrid, type Grid, reachable } from '@parlour/grid-pathfinding';
import { quote } from '#internal';
import { badBoard, CORRIDOR, checkBoard, sameSquare } from './board';
import type { Board, Point } from './types';

/** A board as a grid. Of a room, only the squares inside its doors are open, each a dead end. */
export interface FloorPlan {
  readonly grid: Grid;
  readonly doorways: readonly Point[];
  /** By `y * width + x`: the room, for a square inside a door. */
  readonly roomBehind: ReadonlyMap<number, string>;
}

const plans = new WeakMap<Board, FloorPlan>();

function drawPlan(board: Board): FloorPlan {
  checkBoard(board);
  const { rows, rooms } = board;
  const width = rows[0]!.length;
  const doors = rooms.flatMap((room) => room.doors);
  const roomBehind = new Map(
    rooms.flatMap((room) =>
      room.doors.map(({ inside }) => [inside.y * width + inside.x, room.name] as const),
    ),
  );
  const grid = createGrid({
    width,
    height: rows.length,
    cost: ({ x, y }) =>
      rows[y]![x] === CORRIDOR || roomBehind.has(y * width + x) ? 1 : Number.POSITIVE_INFINITY,
  });
  for (const { inside } of doors) {
    for (const next of grid.adjacent(inside)) {
      const isDoor = doors.some(
        (door) => sameSquare(door.inside, inside) && sameSquare(door.outside, next),
      );
      if (!isDoor && grid.isOpen(next)) grid.setWall(inside, next, true);
    }
  }

  // A suspect whom nobody plays may stay on their start for good, and must shut nobody out.
  const doorways = doors.map(({ inside }) => inside);
  const starts = board.suspects.map(({ start }) => start);
  for (const { name, start } of board.suspects) {
    const range = reachable(grid, start, {
      avoid: starts.filter((other) => other !== start),
      endsMove: doorways,
    });
    const shut = rooms.find((room) => !room.doors.some(({ inside }) => range.has(inside)));
    if (shut) badBoard(`${quote(name)} cannot walk to ${quote(shut.name)}`);
  }
  return { grid, doorways, roomBehind };
}

/** Checks a board and lays it out, once for each board. */
export function floorPlanOf(board: Board): FloorPlan {
  const plan = plans.get(board) ?? drawPlan(board);
  plans.set(board, plan);
  return plan;
}
