import { defineConfig } from 'vitest/config';
import { compileComponents } from './examples/recipes/testing/compile-components.ts';
import { viteAliases } from './scripts/source-aliases.ts';

export default defineConfig({
  plugins: [compileComponents],
  resolve: { alias: viteAliases },
  test: {
    include: ['{packages,examples,internal,bench,scripts}/**/*.test.{ts,tsx}'],
    setupFiles: ['scripts/seed-property-tests.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
