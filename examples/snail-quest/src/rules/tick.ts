// One tick of play: the snail moves and gathers, the squids swim, the starfish fly, and last come the touches.
import { planRoute } from './hunting';
import { canStep, room } from './maze';
import {
  advance,
  CELL,
  cellOf,
  gap,
  opposite,
  placeOf,
  SNAIL_SPEED,
  sameCell,
  TICKS_PER_SECOND,
  turnBack,
} from './motion';
import type {
  Direction,
  FlyingStarfish,
  Level,
  Mover,
  Point,
  QuestEvent,
  QuestState,
  Squid,
  Tick,
} from './types';

export const POINTS = { pearl: 100, squid: 10, level: 200 };
const THROW_RANGE = 3;
const STARFISH_SPEED = 3 * SNAIL_SPEED;
export const REBIRTH_TICKS = 3 * TICKS_PER_SECOND;
const CAUGHT_TICKS = 36;
const CLEARED_TICKS = 42;

/** Nearer than this, two things touch. No two close in by as much in a tick, so none can pass another. */
const TOUCH = 50;
/** A squid is not born while the snail is nearer than this. */
const BIRTH_CLEARANCE = 2 * CELL;

export const levelOf = (state: QuestState): Level => state.stages[state.stage]!.level;

export function squidAtHome(level: Level, index: number): Squid {
  return { ...level.squids[index]!, facing: 'down', progress: 0, route: [], unborn: 0 };
}

const noting = (state: QuestState, type: QuestEvent['type'], at: Point): QuestState => ({
  ...state,
  events: [...state.events, { type, at }],
});

function crawl(level: Level, snail: Mover, go: Direction | undefined): Mover {
  if (snail.progress > 0) {
    return advance(go === opposite(snail.facing) ? turnBack(snail) : snail, SNAIL_SPEED);
  }
  if (!go) return snail;
  return advance({ ...snail, facing: go }, canStep(level, snail, go) ? SNAIL_SPEED : 0);
}

function gather(before: QuestState): QuestState {
  let state = before;
  const cell = cellOf(state.snail);
  const elsewhere = (thing: Point): boolean => !sameCell(thing, cell);
  if (!state.pearls.every(elsewhere)) {
    const pearls = state.pearls.filter(elsewhere);
    state = noting({ ...state, pearls, score: state.score + POINTS.pearl }, 'pearl', cell);
  }
  if (!state.starfish.every(elsewhere)) {
    const starfish = state.starfish.filter(elsewhere);
    const held = state.held + state.starfish.length - starfish.length;
    state = noting({ ...state, starfish, held }, 'starfish', cell);
  }
  return state;
}

/** With a wall straight ahead, the snail keeps its starfish. */
function launch(state: QuestState): QuestState {
  const { snail, held } = state;
  const cell = cellOf(snail);
  const cells = room(levelOf(state), cell, snail.facing, THROW_RANGE);
  if (held === 0 || cells === 0) return state;
  const range = cells + (sameCell(cell, snail) ? 0 : 1);
  const flying = [...state.flying, { ...snail, range }];
  return noting({ ...state, held: held - 1, flying }, 'throw', placeOf(snail));
}

function swim(state: QuestState, squid: Squid): Squid {
  const { level, pace } = state.stages[state.stage]!;
  const takeStep = (from: Squid): Squid => {
    const [facing, ...route] = from.route.length > 0 ? from.route : planRoute(state, level, from);
    return facing ? { ...from, facing, route } : { ...from, progress: 0 };
  };
  if (squid.progress === 0) {
    const leaving = takeStep(squid);
    return canStep(level, leaving, leaving.facing) ? advance(leaving, pace) : leaving;
  }
  const moved = advance(squid, pace);
  return sameCell(moved, squid) || moved.progress === 0 ? moved : takeStep(moved);
}

function moveSquids(state: QuestState): QuestState {
  const events = [...state.events];
  const squids = state.squids.map((squid) => {
    if (squid.unborn === 0) return swim(state, squid);
    if (squid.unborn === 1) {
      if (gap(squid, state.snail) < BIRTH_CLEARANCE) return squid;
      events.push({ type: 'born', at: placeOf(squid) });
    }
    return { ...squid, unborn: squid.unborn - 1 };
  });
  return { ...state, squids, events };
}

function strike(before: QuestState, starfish: Mover): QuestState {
  let state = before;
  for (const [index, squid] of before.squids.entries()) {
    if (squid.unborn > 0 || gap(squid, starfish) >= TOUCH) continue;
    const egg = { ...squidAtHome(levelOf(state), index), unborn: REBIRTH_TICKS };
    const squids = state.squids.with(index, egg);
    state = noting({ ...state, squids, score: state.score + POINTS.squid }, 'hit', placeOf(squid));
  }
  return state;
}

function flyOn(starfish: FlyingStarfish): FlyingStarfish {
  const moved = advance(starfish, STARFISH_SPEED);
  const range = starfish.range - (sameCell(moved, starfish) ? 0 : 1);
  return { ...moved, range, progress: range === 0 ? 0 : moved.progress };
}

/** Lays starfish down on the cells that they are over. */
export function land(state: QuestState, falling: readonly FlyingStarfish[]): QuestState {
  const flying = state.flying.filter((starfish) => !falling.includes(starfish));
  return { ...state, flying, starfish: [...state.starfish, ...falling.map(cellOf)] };
}

function moveStarfish(state: QuestState): QuestState {
  if (state.flying.length === 0) return state;
  const flying = state.flying.map(flyOn);
  const struck = flying.reduce(strike, { ...state, flying });
  return land(
    struck,
    flying.filter(({ range }) => range === 0),
  );
}

export function playTick(before: QuestState, tick: Tick): QuestState {
  let state = gather({
    ...before,
    events: [],
    snail: crawl(levelOf(before), before.snail, tick.go),
  });
  const { snail } = state;
  if (state.pearls.length === 0) {
    const score = state.score + POINTS.level;
    return noting(
      { ...state, score, phase: 'cleared', countdown: CLEARED_TICKS },
      'cleared',
      placeOf(snail),
    );
  }
  state = moveStarfish(moveSquids(tick.throw ? launch(state) : state));
  if (!state.squids.some((squid) => squid.unborn === 0 && gap(squid, snail) < TOUCH)) return state;
  return noting({ ...state, phase: 'caught', countdown: CAUGHT_TICKS }, 'caught', placeOf(snail));
}
