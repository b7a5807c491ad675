import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base } from 'example-shell/testing';
import { build, type InlineConfig, preview } from 'vite';
import { viteAliases } from '../../../scripts/source-aliases.ts';

const root = fileURLToPath(new URL('pages/', import.meta.url));

/** The recipes are no part of the site, so their tests build and serve pages of their own. */
export const test = base.extend<object, { pagesUrl: string }>({
  pagesUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const outDir = mkdtempSync(join(tmpdir(), 'parlour-recipes-'));
      const input = ['phaser.html', 'worker.html'].map((page) => join(root, page));
      const config: InlineConfig = {
        root,
        logLevel: 'error',
        resolve: { alias: viteAliases },
        build: { outDir, minify: false, reportCompressedSize: false, rolldownOptions: { input } },
        preview: { host: '127.0.0.1', port: 0 },
      };
      await build(config);
      const server = await preview(config);
      await use(server.resolvedUrls!.local[0]!);
      await server.close();
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
  baseURL: ({ pagesUrl }, use) => use(pagesUrl),
});
