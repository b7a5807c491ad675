export * from './errors';
export * from './options';
export * from './search';
export * from './spelling';
export * from './text';
