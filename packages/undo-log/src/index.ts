export type { ParlourError } from '#internal';
export type { Game, Migration, Outcome } from './game/contract';
export type * from './game/session-types';
export type * from './history/types';
export * from './random';
export type * from './reducer/types';
