export type { Budget, Running, Search, StopReason } from '#internal';
export { findLastWinnable, startFindLastWinnable } from './hints/last-winnable';
export { quickHint } from './hints/quick-hint';
export { checkWinnable, startCheckWinnable, startWinningHint, winningHint } from './hints/winnable';
export { findWinnableDeal, startFindWinnableDeal } from './hints/winnable-deal';
export { solve, startSolve } from './solve';
export type * from './types';
