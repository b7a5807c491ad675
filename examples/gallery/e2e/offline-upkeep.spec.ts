// New builds, and what can go wrong while the site is being kept.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'example-shell/testing';
import { keptFiles, test, untilKept } from './testing/host';
import { filesIn, playerFiles } from './testing/site';

/** Replaces the bead game as a new build would: its scripts get other names, and its page changes. */
function deploy(folder) {
  const scripts = filesIn(folder).filter((file) => /^beads\/assets\/.*\.js$/.test(file));
  const renamed = (text) =>
    scripts.reduce((all, file) => all.replaceAll(basename(file), `next-${basename(file)}`), text);
  const edit = (file, change) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  for (const file of scripts) {
    edit(file, renamed);
    renameSync(join(folder, file), join(folder, renamed(file)));
  }
  edit('beads/index.html', (html) => renamed(html).replace('<html', '<html data-next'));
  edit('sw.js', (code) =>
    code
      .replace(/beads\/assets\/[^"]+/g, renamed)
      .replace(/"\w+"(,"url":"beads\/index.html")/, '"next"$1'),
  );
  return scripts;
}

/** The first move makes the game ask for its sound effects. Gives the address that they came from. */
async function loadSound(page) {
  await expect(page.getByRole('link', { name: 'All games' })).toBeAttached();
  const asking = page.waitForResponse(/ZzFX/);
  for (const key of ['ArrowUp', 'ArrowDown']) await page.keyboard.press(key);
  const sound = await asking;
  expect(sound.ok()).toBe(true);
  return sound.url();
}

/** Has the browser try the host's worker now, and gives the state in which that ends. */
const tryWorker = (page, site) =>
  page.evaluate(async (scope) => {
    let registration = await navigator.serviceWorker.register(`${scope}sw.js`);
    if (!registration.installing) registration = await registration.update();
    const worker = registration.installing;
    while (worker.state === 'installing') {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    }
    return worker.state;
  }, site);

const refuse = (isRefused) => (path, serve, response) =>
  isRefused(path) ? response.writeHead(503).end() : serve();

test('gives a returning player a new build, and leaves an open game its old one', async ({
  page,
  context,
  host,
}) => {
  await page.goto('beads/');
  await untilKept(page);
  await page.evaluate(() => {
    navigator.serviceWorker.oncontrollerchange = () => Object.assign(window, { takenOver: true });
  });
  const oldScripts = deploy(host.folder).map((file) => host.url + file);
  host.asked.length = 0;

  const later = await context.newPage();
  // On a busy machine the host may be slow enough to count as silent.
  await expect(async () => {
    await later.goto('beads/');
    expect(await later.locator('html').getAttribute('data-next')).toBe('');
  }).toPass({ timeout: 60_000 });
  await page.waitForFunction(() => window.takenOver);
  expect(host.asked.filter((path) => /^(?!beads|icons)[\w-]+\//.test(path))).toEqual([]);
  await host.stop();
  await later.reload();
  await expect(later.locator('html')).toHaveAttribute('data-next');
  expect(await loadSound(later)).toContain('next-');
  await later.close();

  // The first page asks for its sound effects only now, and was never reloaded.
  expect(oldScripts).toContain(await loadSound(page));
  expect(await page.evaluate(() => window.takenOver)).toBe(true);

  // With the last page closed, the next visit drops the old build. The browser takes a moment to
  // forget a closed page, so that may be a later visit.
  await page.close();
  await expect(async () => {
    const next = await context.newPage();
    await next.goto('./');
    const kept = await keptFiles(next, host.url);
    await next.close();
    expect(kept).toEqual(playerFiles(host.folder));
  }).toPass({ timeout: 60_000 });
});

test('goes on from a failed download, and keeps the old build if a new one fails', async ({
  page,
  host,
}) => {
  const isElsewhere = (path) => /^(?!assets|icons)[\w-]+\//.test(path);
  host.answer = refuse((path) => isElsewhere(path) && host.asked.length > 60);
  await page.goto('./');
  expect(await tryWorker(page, host.url)).toBe('redundant');
  await expect(page.locator('footer').getByRole('status')).toBeEmpty();

  const arrived = (await keptFiles(page, host.url)).filter(isElsewhere);
  expect(arrived).not.toEqual([]);
  host.answer = (_, serve) => serve();
  host.asked.length = 0;
  await page.reload();
  await untilKept(page);
  expect(host.asked.filter((path) => arrived.includes(path))).toEqual([]);

  deploy(host.folder);
  host.answer = refuse((path) => path === 'beads/index.html');
  expect(await tryWorker(page, host.url)).toBe('redundant');
  await host.stop();
  await page.goto('beads/');
  expect(await loadSound(page)).not.toContain('next-');
});

test('works online while storage is full, and refills a cache that was emptied', async ({
  page,
  host,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(host.url);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_000_000 });
  await page.goto('./');
  expect(await tryWorker(page, host.url)).toBe('redundant');
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await page.reload();
  await expect(page.getByText('Nimm Platz.')).toBeVisible();
  await expect(page.locator('footer').getByRole('status')).toBeEmpty();

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  // An attempt that was under way may yet fail, and the visit after it succeed.
  await expect(async () => {
    await page.reload();
    await expect(page.getByText('jetzt auch offline')).toBeVisible();
  }).toPass({ timeout: 120_000 });

  // Another site on the origin may delete every cache that it does not know.
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await page.reload();
  await expect
    .poll(() => keptFiles(page, host.url), { timeout: 60_000 })
    .toEqual(playerFiles(host.folder));
});

test('works online in a browser that has no service workers, or forbids them', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(Navigator.prototype, 'serviceWorker', {
      get() {
        if (location.search) throw new DOMException('Not allowed.', 'SecurityError');
      },
    });
  });
  for (const address of ['./', './?forbidden']) {
    await page.goto(address);
    await expect(page.getByText('Pull up a chair.')).toBeVisible();
    await expect(page.locator('footer').getByRole('status')).toBeEmpty();
  }
});
