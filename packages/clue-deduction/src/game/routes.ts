import { reachable } from '@parlour/grid-pathfinding';
import { codedError } from '#internal';
import { isPlace, isRoom, roomAt, sameSquare } from './board';
import { floorPlanOf } from './floor-plan';
import type { Place, Point, Tabletop } from './types';
import { cheapestWalk, exactWalks, TURN_COST } from './walks';

/** A place that a token can reach, and the way there. */
export interface Route {
  readonly to: Place;
  path(): readonly Point[];
}

function startsOf({ board, tokens, turn }: Tabletop): readonly Point[] {
  const place = tokens[turn]!;
  return isRoom(place) ? roomAt(board, place)!.doors.map(({ inside }) => inside) : [place];
}

function othersInCorridors({ tokens, turn }: Tabletop): Point[] {
  return Object.values(tokens).filter(
    (place): place is Point => !isRoom(place) && !samePlace(place, tokens[turn]!),
  );
}

export function samePlace(a: Place, b: Place): boolean {
  return isRoom(a) || isRoom(b) ? isRoom(a) && isRoom(b) && a.room === b.room : sameSquare(a, b);
}

/** Rooms in the board's order, then squares row by row: no tie in the search shows in the list. */
function findRoutes(table: Tabletop, roll: number): Route[] {
  const { grid, doorways, roomBehind } = floorPlanOf(table.board);
  const starts = startsOf(table);
  const others = othersInCorridors(table);
  const range = reachable(grid, starts, {
    maxSteps: roll,
    turnCost: TURN_COST,
    avoid: others,
    endsMove: doorways,
  });
  const walker = { grid, starts, roll, barred: [...others, ...doorways] };
  const here = roomAt(table.board, table.tokens[table.turn]!);
  const toRooms = table.board.rooms.flatMap((room): Route[] => {
    const doors = room.doors.map(({ inside }) => inside);
    const cost = Math.min(...doors.map((door) => range.costTo(door)));
    if (room === here || cost === Number.POSITIVE_INFINITY) return [];
    return [{ to: { room: room.name }, path: () => cheapestWalk(walker, doors, cost) }];
  });
  const toSquares = table.rules.exactRoll
    ? exactWalks(walker).map((walk) => ({ to: walk.at(-1)!, path: () => walk }))
    : range.cells
        .filter(({ x, y, steps }) => steps > 0 && !roomBehind.has(y * grid.width + x))
        .map(({ x, y, cost }) => ({
          to: { x, y },
          path: () => cheapestWalk(walker, [{ x, y }], cost),
        }));
  return [...toRooms, ...toSquares.sort(({ to: a }, { to: b }) => a.y - b.y || a.x - b.x)];
}

/** Listing, checking and playing a walk all need the same search, so the last one is kept. */
const lastSearch = new WeakMap<Tabletop['dice'], { table: Tabletop; routes: readonly Route[] }>();

/** Where the token whose turn it is can go with the dice rolled. */
export function listRoutes(table: Tabletop): readonly Route[] {
  const last = lastSearch.get(table.dice);
  const unchanged = (['tokens', 'turn', 'board', 'rules'] as const).every(
    (field) => last?.table[field] === table[field],
  );
  if (last && unchanged) return last.routes;
  const routes = findRoutes(
    table,
    table.dice.reduce((sum, die) => sum + die, 0),
  );
  lastSearch.set(table.dice, { table, routes });
  return routes;
}

/** Whether other tokens leave the token whose turn it is no step to take. */
export function isWalledIn(table: Tabletop): boolean {
  const { grid } = floorPlanOf(table.board);
  const others = othersInCorridors(table);
  return !startsOf(table).some((start) =>
    grid
      .adjacent(start)
      .some(
        (next) =>
          grid.isOpen(next) &&
          grid.isEdgeOpen(start, next) &&
          !others.some((other) => sameSquare(other, next)),
      ),
  );
}

/**
 * The squares that the token would walk to reach a place, both ends included, or `undefined` if
 * it cannot go there now. A room's end is the square inside its door. Takes a state or a view.
 */
export function routeTo(table: Tabletop, place: Place): readonly Point[] | undefined {
  if (typeof table?.phase !== 'string')
    throw codedError('invalid-view', 'routeTo takes a state or a view of the game.');
  return table.phase === 'walk' && isPlace(place)
    ? listRoutes(table)
        .find(({ to }) => samePlace(to, place))
        ?.path()
    : undefined;
}
