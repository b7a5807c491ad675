export * from './errors';
export * from './search';
export * from './spelling';
export * from './text';
