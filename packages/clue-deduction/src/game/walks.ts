// A walk goes into the game's history, so which of several equally cheap ones is taken is a rule of
// the game: the first by the order of the doors to leave by, and then of HEADINGS at each step.
import type { Grid } from '@parlour/grid-pathfinding';
import { sameSquare } from './board';
import type { Point } from './types';

/** A token walks the way that is cheapest at steps + 3 × turns. */
export const TURN_COST = 3;

/** Up, right, down and left. */
const HEADINGS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** A token about to walk. It may end on a `barred` square that is its goal, but crosses none. */
export interface Walker {
  readonly grid: Grid;
  readonly starts: readonly Point[];
  readonly roll: number;
  readonly barred: readonly Point[];
}

interface Exit {
  readonly heading: Point;
  readonly to: Point;
  readonly index: number;
}

/** Is shown each walk in turn with its cost, and says what to do next. */
type Judge = (walk: readonly Point[], cost: number) => 'go-on' | 'go-back' | 'take';

/** Goes through the walks that visit no square twice, and returns the one that is taken, if any. */
function tryWalks({ grid, starts, roll, barred }: Walker, judge: Judge): Point[] | undefined {
  const indexOf = ({ x, y }: Point): number => y * grid.width + x;
  const closed = new Set(barred.map(indexOf));
  const visited = new Uint8Array(grid.width * grid.height);
  const exits = new Map<number, Exit[]>();
  const walk: Point[] = [];

  function findExits(from: Point): Exit[] {
    const found = HEADINGS.flatMap((heading) => {
      const to = { x: from.x + heading.x, y: from.y + heading.y };
      const onBoard = to.x >= 0 && to.y >= 0 && to.x < grid.width && to.y < grid.height;
      const open = onBoard && grid.isOpen(to) && grid.isEdgeOpen(from, to);
      return open ? [{ heading, to, index: indexOf(to) }] : [];
    });
    exits.set(indexOf(from), found);
    return found;
  }

  function visit(square: Point, cost: number, facing?: Point): boolean {
    const here = indexOf(square);
    const steps = walk.push(square) - 1;
    const verdict = judge(walk, cost);
    if (verdict === 'take') return true;
    if (verdict === 'go-on' && steps < roll && (steps === 0 || !closed.has(here))) {
      visited[here] = 1;
      for (const { heading, to, index } of exits.get(here) ?? findExits(square)) {
        const price = facing && facing !== heading ? 1 + TURN_COST : 1;
        if (!visited[index] && visit(to, cost + price, heading)) return true;
      }
      visited[here] = 0;
    }
    walk.pop();
    return false;
  }

  return starts.some(({ x, y }) => visit({ x, y }, 0)) ? walk : undefined;
}

/** The first walk to one of the goals at `cost`, which is the least that any can be reached for. */
export function cheapestWalk(walker: Walker, goals: readonly Point[], cost: number): Point[] {
  return tryWalks(walker, (walk, spent) => {
    const { x, y } = walk.at(-1)!;
    const left = Math.min(...goals.map((goal) => Math.abs(goal.x - x) + Math.abs(goal.y - y)));
    if (spent + left > cost || walk.length - 1 + left > walker.roll) return 'go-back';
    return left === 0 ? 'take' : 'go-on';
  })!;
}

/** The walks that use the whole roll: the first of the cheapest to each square. */
export function exactWalks(walker: Walker): Point[][] {
  const best = new Map<number, { cost: number; walk: Point[] }>();
  tryWalks(walker, (walk, cost) => {
    if (walk.length <= walker.roll) return 'go-on';
    const { x, y } = walk.at(-1)!;
    const index = y * walker.grid.width + x;
    if (cost < (best.get(index)?.cost ?? Number.POSITIVE_INFINITY))
      best.set(index, { cost, walk: [...walk] });
    return 'go-back';
  });
  return [...best.values()]
    .map(({ walk }) => walk)
    .filter((walk) => !walker.barred.some((square) => sameSquare(square, walk.at(-1)!)));
}
