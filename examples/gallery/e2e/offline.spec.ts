import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'example-shell/testing';
import { keptFiles, test, untilKept } from './testing/host';
import { filesIn, playerFiles } from './testing/site';

const heading = (page) => page.getByRole('heading', { level: 1 });

/** Checks that each of these files arrives whole. */
async function expectServed(page, host, files) {
  const sizes = await page.evaluate(
    (urls) => Promise.all(urls.map(async (url) => (await (await fetch(url)).blob()).size)),
    files.map((file) => host.url + file),
  );
  expect(sizes).toEqual(files.map((file) => statSync(join(host.folder, file)).size));
}

test('keeps every game and the manual after one visit to a game', async ({ page, host }) => {
  // Some hosts send a folder's index.html on to the folder.
  host.answer = (path, serve, response) =>
    path.endsWith('index.html') ? response.writeHead(301, { location: './' }).end() : serve();
  await page.goto('beads/');
  await untilKept(page);
  await host.stop();

  const files = playerFiles(host.folder);
  expect(await keptFiles(page, host.url)).toEqual(files);
  await expectServed(page, host, files);

  const visits = {
    // A worker.
    async 'path-lab'() {
      await page.goto('path-lab/');
      await expect(page.locator('.lab')).toHaveAttribute('data-settled', 'true');
    },
    // A query, and no slash after the folder.
    async solitaire() {
      await page.goto('solitaire?deal=617');
      await expect(page).toHaveURL(`${host.url}solitaire/?deal=617`);
      await expect(page.getByText('617').first()).toBeAttached();
    },
    // Lazy chunks: Phaser, and the sound effects.
    async 'snail-quest'() {
      const sound = page.waitForResponse(/ZzFX/);
      await page.goto('snail-quest/');
      await page.getByRole('button', { name: 'Play', exact: true }).click();
      await expect(page.locator('.tank')).toHaveAttribute('data-ready', 'true');
      expect((await sound).fromServiceWorker()).toBe(true);
    },
  };
  const apps = files.flatMap((file) => /^(?!api)([\w-]+)\/index.html$/.exec(file)?.[1] ?? []);
  expect(apps).toEqual(expect.arrayContaining(Object.keys(visits)));
  for (const app of apps) {
    await (visits[app]?.() ?? page.goto(`${app}/`));
    await expect(page.getByRole('link', { name: 'All games' })).toBeAttached();
  }

  await page.goto('./');
  await page.getByRole('link', { name: '@parlour/cards' }).first().click();
  await expect(heading(page)).toContainText('@parlour/cards');
  await page.goto('api/functions/grid-pathfinding-tiled.parseTiledMap.html');
  await expect(page).toHaveURL(`${host.url}api/modules/grid-pathfinding-tiled.html`);
});

test('can be installed, keeps the reference for a reader, and gives up on a silent network', async ({
  page,
  host,
}) => {
  await page.goto('./');
  await expect(page.getByText('now work offline')).toBeVisible({ timeout: 60_000 });
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await page.getByRole('link', { name: 'Reference', exact: true }).click();
  await expect(page).toHaveURL(`${host.url}api/`);
  const files = filesIn(host.folder).filter((file) => file !== 'sw.js');
  await expect
    .poll(() => keptFiles(page, host.url), { timeout: 120_000, intervals: [500] })
    .toEqual(files.sort());

  host.answer = () => {};
  await page.goto('beads/');
  await expect(page.getByRole('link', { name: 'All games' })).toBeAttached();
  await host.stop();
  await page.goto('api/functions/cards.solve.html');
  await expect(heading(page)).toHaveText('Function solve');
});

test('downloads nothing else while a game waits for a file of its own', async ({ page, host }) => {
  const isLate = (path) => path.includes('CourtSprite');
  const others = () => host.asked.filter((path) => /^(?!solitaire|icons)[\w-]+\//.test(path));
  const held = [];
  host.answer = (path, serve) => (isLate(path) ? held.push(serve) : serve());
  await page.goto('solitaire/');
  const own = playerFiles(host.folder).filter((file) => file.startsWith('solitaire/'));
  await expect
    .poll(() => keptFiles(page, host.url), { timeout: 60_000 })
    .toEqual(own.filter((file) => !isLate(file)));
  expect(others()).toEqual([]);

  host.answer = (_, serve) => serve();
  for (const serve of held) serve();
  await expect.poll(others).not.toEqual([]);
});

test('keeps two copies of the site on one origin apart', async ({ page, host }) => {
  host.bases.push('/any/');
  const outer = new URL('../', host.url).href;
  await page.goto(outer);
  await untilKept(page);

  // The outer copy's worker is in charge of the inner one's pages until that has its own.
  const held = [];
  host.answer = (path, serve) => (path === 'clue/index.html' ? held.push(serve) : serve());
  await page.goto('./');
  await expect.poll(() => held.length, { timeout: 60_000 }).toBe(1);
  await expect(page.locator('footer').getByRole('status')).toBeEmpty();
  held[0]();
  await expect(page.getByText('now work offline')).toBeVisible({ timeout: 60_000 });

  await host.stop();
  for (const site of [outer, host.url]) {
    await page.goto(site);
    await expect(page.getByText('now work offline')).toBeVisible();
    expect(await keptFiles(page, site)).toEqual(playerFiles(host.folder));
  }
});
