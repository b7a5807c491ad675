import { cpSync, rmSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test as base } from 'example-shell/testing';
import { preview } from 'vite';
import { SITE } from './site';

/** A static host with a copy of the site. */
export interface Host {
  readonly folder: string;
  /** The site's address. */
  url: string;
  /** The base paths at which it serves the site. */
  readonly bases: string[];
  /** The path in the site of each request so far. */
  readonly asked: string[];
  /** Sees each request first, and calls `serve` to let it through. */
  answer(path: string, serve: () => void, response: ServerResponse): void;
  /** Goes offline. The browser's own switch does not reach a service worker. */
  stop(): Promise<void>;
}

/** A test with a host of its own, in a browser that allows service workers. */
export const test = base.extend<{ host: Host; unrouted: undefined }>({
  serviceWorkers: 'allow',
  host: async ({ browserName: _ }, use, { outputDir }) => {
    const folder = join(outputDir, 'site');
    cpSync(SITE, folder, { recursive: true });
    const host: Host = {
      folder,
      url: '',
      bases: ['/any/base/'],
      asked: [],
      answer: (_path, serve) => serve(),
      stop: () => server.close(),
    };
    const server = await preview({
      configFile: false,
      logLevel: 'error',
      appType: 'mpa',
      root: outputDir,
      build: { outDir: folder },
      preview: { host: '127.0.0.1', port: 0 },
      plugins: [
        {
          name: 'host',
          configurePreviewServer({ middlewares }) {
            middlewares.use((request, response, next) => {
              const start = host.bases.find((each) => request.url!.startsWith(each));
              if (!start) return void response.writeHead(404).end();
              const path = request.url!.slice(start.length);
              request.url = `/${path}`;
              // Compressing costs time, and no test is about it.
              delete request.headers['accept-encoding'];
              host.asked.push(path);
              host.answer(path, next, response);
            });
          },
        },
      ],
    });
    host.url = new URL(host.bases[0]!, server.resolvedUrls!.local[0]).href;
    await use(host);
    await host.stop();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
  // Routing holds up each of the worker's downloads and turns the HTTP cache off. Watching does not.
  unrouted: [
    async ({ context, faults, host }, use) => {
      await context.unrouteAll();
      const { origin } = new URL(host.url);
      context.on('request', (request) => {
        const url = new URL(request.url());
        if (url.protocol.startsWith('http') && url.origin !== origin)
          faults.push(`Outside request: ${url}`);
      });
      await use(undefined);
    },
    { auto: true },
  ],
});

export async function untilKept(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** The paths in the site of all that the browser keeps of it, in order. */
export function keptFiles(page: Page, site: string): Promise<string[]> {
  return page.evaluate(async (scope) => {
    const name = `parlour ${scope}`;
    const requests = (await caches.has(name)) ? await (await caches.open(name)).keys() : [];
    return requests.map(({ url }) => url.slice(scope.length).replace(/\?.*/, '')).sort();
  }, site);
}
