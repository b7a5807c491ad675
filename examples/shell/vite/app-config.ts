import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { mergeConfig, type Plugin, type UserConfig } from 'vite';
import { viteAliases } from '../../../scripts/source-aliases.ts';

function sharedHead(): Plugin {
  const icon = readFileSync(new URL('icon.svg', import.meta.url), 'base64');
  const viewport = 'width=device-width, initial-scale=1, viewport-fit=cover';
  return {
    name: 'parlour-shared-head',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: 'viewport', content: viewport }, injectTo: 'head' },
      { tag: 'meta', attrs: { name: 'theme-color', content: '#24150e' }, injectTo: 'head' },
      {
        tag: 'link',
        attrs: { rel: 'icon', href: `data:image/svg+xml;base64,${icon}` },
        injectTo: 'head',
      },
    ],
  };
}

/** The Vite config of an example app, with `overrides` merged in. */
export function appConfig(overrides: UserConfig = {}): UserConfig {
  const shared: UserConfig = {
    base: './',
    // A missing file is a 404, as on a static host, and not the front page.
    appType: 'mpa',
    plugins: [react(), sharedHead()],
    resolve: { alias: viteAliases, dedupe: ['react', 'react-dom'] },
    // Found late, in a worker or a lazy import, these would make the dev server reload the page.
    optimizeDeps: { include: ['example-shell > comlink', 'example-shell > zzfx'] },
    worker: { format: 'es' },
    // Phaser cannot load an SVG that has been inlined.
    build: { assetsInlineLimit: 0 },
    server: { host: '127.0.0.1' },
    preview: { host: '127.0.0.1' },
  };
  return mergeConfig(shared, overrides);
}
