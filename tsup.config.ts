import { defineConfig } from 'tsup';
import manifest from './package.json';
import { sourceAliases } from './scripts/source-aliases';

/** Builds the umbrella `parlour` that an install from a git URL gets: one entry for each subpath. */
const entry = Object.fromEntries(
  sourceAliases
    .map(({ name, file }) => [name.replace('@parlour/', ''), file] as const)
    .filter(([subpath]) => `./${subpath}` in manifest.exports),
);

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  splitting: true,
  dts: true,
  clean: true,
  silent: true,
});
