import type { Options } from 'tsup';

/** How every published package is built: ESM, CJS and types, with `#internal` bundled in. */
export const packageBuild: Options = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  dts: true,
  clean: true,
  silent: true,
};
