export type { ParlourError } from '#internal';
