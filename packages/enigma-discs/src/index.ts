/**
 * Engel's Enigma, the puzzle of two overlapping discs: its turns and states, eleven levels, its
 * shapes as plain numbers, a `Game` for undo and saves, and a solver for any position in any
 * colouring. Start with {@link enigma} to play, {@link createGeometry} to draw and {@link solve}
 * to solve.
 *
 * @packageDocumentation
 */
export type { Budget, ParlourError, Running, Search, StopReason } from '#internal';
export { isParlourError } from '#internal';
export type { Colouring } from './puzzle/colouring';
export { isSolved, stateFromColours, stickerColours } from './puzzle/colours';
export { type Cycle, cyclesOf, orderOf } from './puzzle/cycles';
export { type Drag, type DragOptions, readDrag } from './puzzle/drag';
export { type Enigma, type EnigmaOptions, type EnigmaState, enigma } from './puzzle/game';
export {
  createGeometry,
  type DiscShape,
  type FrameShape,
  frameColours,
  type Geometry,
  type GeometryOptions,
  type PieceShape,
  type Shape,
} from './puzzle/geometry';
export { type KPatternData, type KPuzzleDefinition, toKPattern, toKPuzzle } from './puzzle/kpuzzle';
export {
  getLevel,
  type Level,
  type LevelChoice,
  type LevelId,
  type LevelOptions,
  levels,
} from './puzzle/levels';
export type { Edge, Point } from './puzzle/plane';
export { formatPosition, parsePosition } from './puzzle/position-text';
export { randomState, type ScrambleOptions, scrambleTurns } from './puzzle/scramble';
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
export { solve, startSolve } from './solver/solve';
export { exportTables, importTables } from './solver/table-file';
export { buildTables, releaseTables, startBuildTables } from './solver/tables';
export type {
  BuildTablesOptions,
  BuildTablesResult,
  SolveOptions,
  SolveProgress,
  SolveResult,
  Tables,
  WinningLine,
} from './solver/types';
