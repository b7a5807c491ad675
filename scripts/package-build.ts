import { fileURLToPath } from 'node:url';
import type { Options } from 'tsup';

/** How every published package is built: ESM, CJS and types, with `#internal` bundled in. */
export const packageBuild: Options = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  // tsup would resolve the shared `paths` from the package's folder, and not from the root.
  dts: { compilerOptions: { baseUrl: fileURLToPath(new URL('../', import.meta.url)) } },
  clean: true,
  silent: true,
};
