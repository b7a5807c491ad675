import { codedError, quote } from '#internal';

/** Returns `options` if they are an object, and throws if they are not. */
export function requireOptions<Options>(options: Options): Options {
  if (typeof options === 'object' && options !== null) return options;
  const message = `The options must be an object, not ${quote(options)}.`;
  throw codedError('invalid-option', message, { name: 'options' });
}
