import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { HASHED_FILE } from '../worker/paths.ts';

/** Links each page of a built site to the service worker and the web manifest at its root. */
function linkPages(site: string): void {
  const pages = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.html'),
  );
  for (const page of pages) {
    const up = '../'.repeat(page.split(/[\\/]/).length - 1);
    const tags = [
      page !== 'index.html' && `<link rel="manifest" href="${up}manifest.webmanifest">`,
      `<link rel="apple-touch-icon" href="${up}icons/icon-192.png">`,
      `<script async src="${up}offline.js"></script>`,
    ].filter(Boolean);
    const html = readFileSync(join(site, page), 'utf8');
    if (!html.includes('</head>')) throw new Error(`The page ${page} has no </head>.`);
    writeFileSync(join(site, page), html.replace('</head>', `${tags.join('')}</head>`));
  }
}

/** Makes the whole site work offline. It comes after `includeApps`, so the apps need know nothing. */
export function workOffline(): Plugin[] {
  const linkAllPages: Plugin = {
    name: 'parlour-link-pages',
    writeBundle: {
      sequential: true,
      handler() {
        const { root, build } = this.environment.config;
        linkPages(resolve(root, build.outDir));
      },
    },
  };
  const pwa = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'worker',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      // The plugin lists the manifest by itself.
      globIgnores: ['manifest.webmanifest'],
      dontCacheBustURLsMatching: HASHED_FILE,
    },
    manifest: {
      name: 'Parlour',
      short_name: 'Parlour',
      description: 'Patience, a murder mystery, puzzles and a maze chase.',
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: '#24150e',
      background_color: '#0b3325',
      icons: [192, 512].flatMap((size) =>
        (['any', 'maskable'] as const).map((purpose) => ({
          src: `icons/icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose,
        })),
      ),
    },
  });
  return [linkAllPages, ...pwa];
}
