export type { Budget, ParlourError, Running, Search, StopReason } from '#internal';
export { isParlourError } from '#internal';
export type { Colouring } from './puzzle/colouring';
export { isSolved, stateFromColours, stickerColours } from './puzzle/colours';
export { type Cycle, cyclesOf, orderOf } from './puzzle/cycles';
export * from './puzzle/drag';
export * from './puzzle/game';
export * from './puzzle/geometry';
export * from './puzzle/kpuzzle';
export {
  getLevel,
  type Level,
  type LevelChoice,
  type LevelId,
  type LevelOptions,
  levels,
} from './puzzle/levels';
export type { Edge, Point } from './puzzle/plane';
export * from './puzzle/position-text';
export * from './puzzle/scramble';
export {
  applyTurns,
  composeStates,
  invertState,
  type State,
  solved,
  stateFromPieces,
} from './puzzle/state';
export {
  allTurns,
  type Disc,
  formatTurns,
  invertTurns,
  parseTurns,
  simplifyTurns,
  type Turn,
} from './puzzle/turns';
export * from './solver/guide';
export { solve, startSolve } from './solver/solve';
export * from './solver/table-file';
export { buildTables, releaseTables, startBuildTables } from './solver/tables';
export type * from './solver/types';
