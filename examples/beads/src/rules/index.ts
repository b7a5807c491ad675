export { type Board, cellAt, cellsBeside, EMPTY, pointOf, range, type Tiles } from './board';
export { mostBroken } from './breakage';
export { type OrderOptions, order } from './order';
export { createSlidingGame, type Slide, type SlidingState, slide, startSolve } from './sliding';
export { nextMove, type Par, type Plan, rateWin, toPlan } from './solution';
export { BLUE, RED, type SwapOptions, swap } from './swap';
