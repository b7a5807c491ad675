import { canStep, type Distances, distancesTo, room, stepNearer } from './maze';
import { ahead, cellOf, opposite, sameCell } from './motion';
import type { Direction, Level, Point, QuestState, Squid, SquidColour } from './types';

/** Between ways of equal length each colour leans another way, so the squids spread out. */
const FAVOURITES: Record<SquidColour, Direction> = {
  red: 'up',
  yellow: 'right',
  white: 'down',
  blue: 'left',
};

/** How many cells in front of the snail the yellow squid lies in wait. */
const AMBUSH_LEAD = 4;
/** From how many steps away the yellow and white squids give up their plan and pounce. */
const POUNCE = { yellow: 3, white: 5 };

interface Scene {
  readonly state: QuestState;
  readonly level: Level;
  readonly squid: Squid;
  readonly prey: Point;
  readonly toPrey: Distances;
}

/** Where each cunning squid wants to go. */
const TACTICS: Record<SquidColour, (scene: Scene) => Distances> = {
  // Straight at the snail.
  red: ({ toPrey }) => toPrey,

  // To where the snail is heading.
  yellow({ state, level, squid, prey, toPrey }) {
    if (toPrey(squid) <= POUNCE.yellow) return toPrey;
    const { facing } = state.snail;
    return distancesTo(level, ahead(prey, facing, room(level, prey, facing, AMBUSH_LEAD)));
  },

  // To the pearl that the snail is nearest to.
  white({ state, level, squid, toPrey }) {
    if (toPrey(squid) <= POUNCE.white) return toPrey;
    const pearl = state.pearls.reduce((best, next) => (toPrey(next) < toPrey(best) ? next : best));
    return distancesTo(level, pearl);
  },

  // By a way that no other squid is on, to close the trap from the far side.
  blue({ state, level, squid, prey, toPrey }) {
    const taken = state.squids
      .filter((other) => other.colour !== 'blue' && other.unborn === 0)
      .map(cellOf)
      .filter((cell) => !sameCell(cell, squid) && !sameCell(cell, prey));
    const around = distancesTo(level, prey, taken);
    return around(squid) === Infinity ? toPrey : around;
  },
};

function wholeWay(distances: Distances, squid: Squid): Direction[] {
  const route: Direction[] = [];
  for (let cell: Point = squid; ; ) {
    const step = stepNearer(distances, cell, FAVOURITES[squid.colour]);
    if (!step) return route;
    route.push(step);
    cell = ahead(cell, step);
  }
}

/** With nowhere to go, a squid keeps swimming, and turns back only in a dead end. */
function drift(level: Level, squid: Squid): Direction[] {
  const ways: Direction[] = [squid.facing, 'up', 'right', 'down', 'left'];
  const open = ways.filter((way) => canStep(level, squid, way));
  const way = open.find((candidate) => candidate !== opposite(squid.facing)) ?? open[0];
  return way ? [way] : [];
}

/** The steps that a squid on a cell takes before it looks for the snail again. */
export function planRoute(state: QuestState, level: Level, squid: Squid): Direction[] {
  const prey = cellOf(state.snail);
  const toPrey = distancesTo(level, prey);
  if (state.hunt === 'classic') {
    const route = wholeWay(toPrey, squid);
    return route.length > 0 ? route : drift(level, squid);
  }
  const wanted = TACTICS[squid.colour]({ state, level, squid, prey, toPrey });
  const step = stepNearer(wanted, squid, FAVOURITES[squid.colour]);
  return step ? [step] : drift(level, squid);
}
