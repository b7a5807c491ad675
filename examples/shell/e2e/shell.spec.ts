import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { test as base, expect, expectAccessible } from '../src/testing/browser';
import { appConfig } from '../vite/app-config';

// The shell has no page in the site, so these tests build and serve the small app in `app/`.
const test = base.extend({
  served: [
    async ({ browserName: _ }, use, { project }) => {
      const config = appConfig({
        configFile: false,
        logLevel: 'error',
        root: fileURLToPath(new URL('app', import.meta.url)),
        build: { outDir: `${project.outputDir}/app`, emptyOutDir: true },
        preview: { port: 0 },
      });
      await build(config);
      const server = await preview(config);
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ served }, use) => use(served),
});

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const expectCount = (page, text) => expect(page.locator('main > h2')).toHaveText(text);

async function openAndAdd(page, times, address = './') {
  await page.goto(address);
  for (let added = 0; added < times; added++) await press(page, 'Add');
}

test('undoes and redoes by key, but not behind a dialog, and hands the focus back', async ({
  page,
}) => {
  await openAndAdd(page, 2);
  await page.keyboard.press('Control+z');
  await expectCount(page, '1 of 5');
  await page.keyboard.press('Control+Shift+Z');
  await expectCount(page, '2 of 5');
  await press(page, 'Help');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Help' })).toBeFocused();
  await expectCount(page, '2 of 5');
});

test('gives each tab its own game, through reloads', async ({ page, context }) => {
  await openAndAdd(page, 1);
  const second = await context.newPage();
  await openAndAdd(second, 2);
  await page.reload();
  await second.reload();
  await expectCount(page, '1 of 5');
  await expectCount(second, '3 of 5');
  await press(page, 'Add');
  await press(page, 'Settings');
  await expect(page.getByRole('listitem')).toHaveText([/Up to 5.*3\smoves/]);
  await expectAccessible(page);
});

test('drops the words from toolbar buttons only while they do not fit', async ({ page }) => {
  await page.goto('./');
  const label = page.locator('.frame-tools .button-label').first();
  const width = async () => (await label.boundingBox()).width;
  await expect.poll(width).toBeGreaterThan(20);
  const squeeze = await page.addStyleTag({ content: '.frame-tools { max-width: 150px }' });
  await expect.poll(width).toBe(1);
  await squeeze.evaluate((style) => style.remove());
  await expect.poll(width).toBeGreaterThan(20);
});

test('offers the way back from a link', async ({ page }) => {
  await openAndAdd(page, 2);
  await page.goto('./?goal=9');
  await expectCount(page, '0 of 9');
  await press(page, 'Go back to it');
  await page.reload();
  await expectCount(page, '2 of 5');
});

test('imports what it exported, even as UTF-16, and explains a bad file', async ({ page }) => {
  await openAndAdd(page, 3);
  await press(page, 'Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export game')]);
  const text = readFileSync(await download.path(), 'utf8');
  const upload = (buffer) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'game.json', mimeType: 'text/plain', buffer });

  await upload(Buffer.from(text.slice(0, 60)));
  await expect(page.getByRole('dialog').locator('.toast')).toContainText('cut short');
  await press(page, 'Close');
  await press(page, 'Add');
  await press(page, 'Settings');
  await upload(Buffer.from(`\uFEFF${text}`, 'utf16le'));
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectCount(page, '3 of 5');
});

test('keeps an unreadable save, and lets the player download it', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() => localStorage.setItem('parlour:tally:game:old', '{"versi'));
  await page.reload();
  await expect(page.locator('.toast')).toContainText('kept aside');
  await expectAccessible(page);
  await page.reload();
  await press(page, 'Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('{"versi');
});

test('plays to the win with storage blocked, and says so', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked.', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openAndAdd(page, 5);
  await expect(page.getByRole('dialog', { name: 'You won' })).toBeVisible();
  await expect(page.locator('.toast')).toContainText('full or blocked');
  await expect(page.locator('.confetti')).toHaveCount(0);
  await expectAccessible(page);
});

test('stops and cancels an endless search in a worker', async ({ page }) => {
  await page.goto('./');
  for (const [button, ending] of [
    ['Stop', 'unknown'],
    ['Cancel', 'idle'],
  ]) {
    await press(page, 'Search');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await press(page, button);
    await expect(page.locator('output')).toHaveText(ending);
  }
});

test('is silent while muted, also after a reload', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounded = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.sounded += 1;
      start.call(this, when);
    };
  });
  await page.goto('./');
  await press(page, 'Mute');
  await openAndAdd(page, 2);
  await press(page, 'Mute');
  await press(page, 'Add');
  await expect.poll(() => page.evaluate(() => window.sounded)).toBe(1);
});

test('offers a way out of a game that crashes the app', async ({ page, faults }) => {
  await page.goto('./?goal=13');
  await expect(page.getByText('Unlucky.')).toBeVisible();
  await press(page, 'Keep that game and start another');
  await expectCount(page, '0 of 5');
  expect(faults.splice(0)).toEqual([expect.stringContaining('Unlucky.')]);
});
