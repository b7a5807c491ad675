export type { Budget, ParlourError, Running, Search, StopReason } from '#internal';
export { isParlourError } from '#internal';
export { type FlowField, type FlowOptions, flowField } from './fields/flow-field';
export { findPath, startFindPath } from './find-path';
export { formatMovingAiMap, parseMovingAiMap } from './formats/moving-ai-map';
export {
  formatMovingAiScenarios,
  type MovingAiScenario,
  parseMovingAiScenarios,
} from './formats/moving-ai-scenarios';
export { formatGrid, parseGrid } from './formats/text';
export { createGrid, gridFromRows } from './grid/create';
export { exportGrid, importGrid } from './grid/transfer';
export type * from './grid/types';
export { prepare } from './prepare/prepare';
export { connected, regionOf } from './prepare/regions';
export { reachable } from './search/reachable';
export type * from './search/types';
export {
  type AnyAngleOptions,
  type AnyAngleResult,
  findAnyAnglePath,
  smoothPath,
  startFindAnyAnglePath,
} from './sight/any-angle';
export { fieldOfView, type ViewOptions } from './sight/field-of-view';
export { lineOfSight, type SightOptions } from './sight/line-of-sight';
export { searchStates, startSearchStates } from './states/search-states';
export type * from './states/types';
