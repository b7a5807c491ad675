import { cpSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test as base, expect } from 'example-shell/testing';
import { preview } from 'vite';
import { filesIn, SITE } from './testing/site';

// Each test has a host of its own, with a copy of the site. Going offline is stopping that host:
// the browser's own switch does not reach the service worker.
const test = base.extend({
  host: async ({ browserName: _ }, use, { outputDir }) => {
    const folder = join(outputDir, 'site');
    const host = { folder, silent: false, url: '', stop: () => server.close() };
    cpSync(SITE, folder, { recursive: true });
    const server = await preview({
      configFile: false,
      logLevel: 'error',
      appType: 'mpa',
      root: outputDir,
      base: '/any/base/',
      build: { outDir: folder },
      preview: { host: '127.0.0.1', port: 0 },
      plugins: [
        {
          name: 'silence',
          configurePreviewServer({ middlewares }) {
            middlewares.use((_request, _response, next) => host.silent || next());
          },
        },
      ],
    });
    host.url = server.resolvedUrls.local[0];
    await use(host);
    await host.stop();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});
test.use({ serviceWorkers: 'allow' });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const untilKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
const keptFiles = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
  });

async function playSnailQuest(page) {
  await button(page, 'Play').click();
  await expect(page.locator('.tank')).toHaveAttribute('data-ready', 'true');
}

/** Replaces Snail Quest as a new build would: its scripts get other names, and its page changes. */
function deploy(folder) {
  const scripts = filesIn(folder).filter((file) => /^snail-quest\/assets\/.*\.js$/.test(file));
  const renamed = (text) =>
    scripts.reduce((all, file) => all.replaceAll(basename(file), `next-${basename(file)}`), text);
  const edit = (file, change) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  for (const file of scripts) {
    edit(file, renamed);
    renameSync(join(folder, file), join(folder, renamed(file)));
  }
  edit('snail-quest/index.html', (html) => renamed(html).replace('<html', '<html data-next'));
  edit('sw.js', (code) =>
    code
      .replace(/snail-quest\/assets\/[^"]+/g, renamed)
      .replace(/"\w+"(,"url":"snail-quest\/index.html")/, '"next"$1'),
  );
  return scripts;
}

test('keeps the whole site after one visit to a game', async ({ page, host, baseURL }) => {
  await page.goto('beads/');
  await untilKept(page);
  await host.stop();

  const files = filesIn(host.folder).filter((file) => file !== 'sw.js');
  const sizes = await page.evaluate(
    (paths) =>
      Promise.all(paths.map(async (path) => (await (await fetch(`../${path}`)).blob()).size)),
    files,
  );
  expect(sizes).toEqual(files.map((file) => statSync(join(host.folder, file)).size));

  const apps = files.flatMap((file) => /^(?!api)([\w-]+)\/index.html$/.exec(file)?.[1] ?? []);
  expect(apps).toContain('clue');
  for (const app of apps) {
    await page.goto(`${app}/`);
    await expect(page.getByRole('link', { name: 'All games' })).toBeAttached();
  }

  // A query, and no slash after the folder.
  await page.goto('solitaire?deal=617');
  await expect(page).toHaveURL(`${baseURL}solitaire/?deal=617`);
  await expect(page.getByText('617').first()).toBeAttached();

  // A worker.
  await page.goto('path-lab/');
  await expect(page.locator('.lab')).toHaveAttribute('data-settled', 'true');

  // Lazy chunks: Phaser, and the sound effects.
  const sound = page.waitForResponse(/ZzFX/);
  await page.goto('snail-quest/');
  await playSnailQuest(page);
  expect((await sound).fromServiceWorker()).toBe(true);

  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByRole('link', { name: '@parlour/cards' }).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('@parlour/cards');
});

test('says when it is ready, can be installed, and gives up on a silent network', async ({
  page,
  host,
}) => {
  await page.goto('./');
  await expect(page.getByText('now works offline')).toBeVisible({ timeout: 60_000 });
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.silent = true;
  await page.getByRole('link', { name: 'Play: Snail Quest' }).click();
  await playSnailQuest(page);
});

test('gives a returning player a new build, and leaves an open game its old one', async ({
  page,
  context,
  host,
}) => {
  await page.goto('snail-quest/');
  await untilKept(page);
  await page.evaluate(() => {
    navigator.serviceWorker.oncontrollerchange = () => Object.assign(window, { takenOver: true });
  });
  const oldScripts = deploy(host.folder).map((file) => host.url + file);

  const later = await context.newPage();
  // On a busy machine the host may be slow enough to count as silent.
  await expect(async () => {
    await later.goto('snail-quest/');
    expect(await later.locator('html').getAttribute('data-next')).toBe('');
  }).toPass({ timeout: 60_000 });
  await page.waitForFunction(() => window.takenOver);
  await host.stop();
  await later.reload();
  await expect(later.locator('html')).toHaveAttribute('data-next');
  await playSnailQuest(later);
  await later.close();

  // The first page asks for its sound effects only now, and was never reloaded.
  const sound = page.waitForResponse(/ZzFX/);
  await playSnailQuest(page);
  expect(oldScripts).toContain((await sound).url());
  expect((await sound).ok()).toBe(true);
  expect(await page.evaluate(() => window.takenOver)).toBe(true);

  // With the last page closed, the next visit drops the old build.
  await page.close();
  await expect(async () => {
    const next = await context.newPage();
    await next.goto('./');
    const kept = await keptFiles(next);
    await next.close();
    expect(kept.filter((url) => oldScripts.includes(url))).toEqual([]);
    expect(kept).toHaveLength(filesIn(host.folder).length - 1);
  }).toPass({ timeout: 60_000 });
});
