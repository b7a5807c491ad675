import { type Grid, reachable } from '@parlour/grid-pathfinding';
import { isRoom, roomAt, sameSquare } from './board';
import { floorPlanOf } from './floor-plan';
import type { Place, Square, Tabletop } from './types';

/** A token walks the way that is cheapest at steps + 3 × turns. */
const TURN_COST = 3;

/** A place that a token can reach, and the way there. */
export interface Route {
  readonly to: Place;
  path(): readonly Square[];
}

/** The walks of exactly `steps` that visit no square twice: the straightest to each square. */
function exactWalks(
  grid: Grid,
  starts: readonly Square[],
  steps: number,
  barred: readonly Square[],
): Route[] {
  const indexOf = ({ x, y }: Square): number => y * grid.width + x;
  const taken = new Set(barred.map(indexOf));
  const exits = new Map<number, Square[]>();
  const best = new Map<number, { turns: number; path: Square[] }>();
  const path: Square[] = [];

  function visit(square: Square, heading: number, turns: number): void {
    const index = indexOf(square);
    if (path.length === steps) {
      if (turns < (best.get(index)?.turns ?? steps))
        best.set(index, { turns, path: [...path, square] });
      return;
    }
    if (!exits.has(index))
      exits.set(
        index,
        grid.adjacent(square).filter((next) => grid.isOpen(next) && grid.isEdgeOpen(square, next)),
      );
    path.push(square);
    for (const next of exits.get(index)!) {
      const to = indexOf(next);
      if (taken.has(to)) continue;
      taken.add(to);
      visit(next, to - index, turns + Number(heading !== 0 && heading !== to - index));
      taken.delete(to);
    }
    path.pop();
  }

  for (const start of starts) taken.add(indexOf(start));
  for (const start of starts) visit(start, 0, 0);
  return [...best.values()].map(({ path: walk }) => ({ to: walk.at(-1)!, path: () => walk }));
}

function startsOf({ board, tokens, turn }: Tabletop): readonly Square[] {
  const place = tokens[turn]!;
  return isRoom(place) ? roomAt(board, place)!.doors.map(({ inside }) => inside) : [place];
}

function othersInCorridors({ tokens, turn }: Tabletop): Square[] {
  return Object.values(tokens).filter(
    (place): place is Square => !isRoom(place) && !samePlace(place, tokens[turn]!),
  );
}

export function samePlace(a: Place, b: Place): boolean {
  return isRoom(a) || isRoom(b) ? isRoom(a) && isRoom(b) && a.room === b.room : sameSquare(a, b);
}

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
  const here = table.tokens[table.turn]!;
  const entered = new Set(isRoom(here) ? [here.room] : []);
  const routes: Route[] = [];
  for (const { x, y, steps } of range.cells) {
    const room = roomBehind.get(y * grid.width + x);
    if (steps === 0 || (room === undefined ? table.rules.exactRoll : entered.has(room))) continue;
    if (room !== undefined) entered.add(room);
    routes.push({
      to: room === undefined ? { x, y } : { room },
      path: () => range.pathTo({ x, y })!.cells,
    });
  }
  if (table.rules.exactRoll)
    routes.push(...exactWalks(grid, starts, roll, [...others, ...doorways]));
  return routes;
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
export function routeTo(table: Tabletop, place: Place): readonly Square[] | undefined {
  return table.phase === 'walk'
    ? listRoutes(table)
        .find(({ to }) => samePlace(to, place))
        ?.path()
    : undefined;
}
