export * from './errors';
export * from './search';
export * from './text';
