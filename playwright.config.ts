import { existsSync, readdirSync } from 'node:fs';
import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-chromium';

// The built site is served below a base path, as most hosts would serve it.
// PARLOUR_URL points the tests of one app at a server that is already running.
const port = Number(process.env.PARLOUR_PORT ?? 4719);
const site = `http://127.0.0.1:${port}/games/parlour/`;
const ownServer = process.env.PARLOUR_URL;
const examples = new URL('examples/', import.meta.url);
const apps = readdirSync(examples).filter((app) => existsSync(new URL(`${app}/e2e`, examples)));

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 60_000,
    locale: 'en-GB',
    // The site's worker would download every app in each test. The tests of offline play allow it.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    },
  },
  projects: apps.map((app) => ({
    name: app,
    testDir: `examples/${app}/e2e`,
    outputDir: `reports/browser/${app}`,
    use: { baseURL: ownServer ?? (app === 'gallery' ? site : `${site}${app}/`) },
  })),
  webServer: ownServer
    ? undefined
    : {
        // Vite allows one preview of a folder by default, and `npm start` may be running. Both only read.
        command: `node node_modules/vite/bin/vite.js preview --bypass-lock --host 127.0.0.1 --port ${port} --strictPort --base /games/parlour/`,
        cwd: 'examples/gallery',
        url: site,
      },
});
