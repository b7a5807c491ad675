import { expect } from 'example-shell/testing';
import { test } from './serve-pages';

const tile = 48;
const click = (page, x, y) =>
  page.locator('canvas').click({ position: { x: (x + 0.5) * tile, y: (y + 0.5) * tile } });

/** The cells at which the sprite's tweens have ended since the last call, once it stands still. */
async function walked(page, steps) {
  await page.waitForFunction(
    (count) => window.trail.length >= count && window.scene.tweens.getTweens().length === 0,
    steps,
  );
  return page.evaluate(() => window.trail.splice(0).join(' '));
}

test.beforeEach(async ({ page }) => {
  await page.goto('phaser.html');
  await page.waitForFunction(() => window.scene?.children?.getByName('hero'));
  await page.evaluate((size) => {
    const { tweens } = window.scene;
    const add = tweens.add.bind(tweens);
    window.trail = [];
    tweens.add = (config) =>
      add(config).on('complete', (_, [{ x, y }]) =>
        window.trail.push(`${x / size - 0.5},${y / size - 0.5}`),
      );
  }, tile);
});

test('walks round the walls, and back again on one undo', async ({ page }) => {
  const there = '1,0 2,0 2,1 2,2 3,2 4,2 4,1 4,0';
  await click(page, 4, 0);
  expect(await walked(page, 8)).toBe(there);
  const pixel = await page
    .locator('canvas')
    .evaluate((canvas) => [...canvas.getContext('2d').getImageData(216, 24, 1, 1).data]);
  expect(pixel).toEqual([0xc0, 0, 0, 255]);

  await page.keyboard.press('z');
  expect(await walked(page, 8)).toBe('4,1 4,2 3,2 2,2 2,1 2,0 1,0 0,0');
  await page.keyboard.press('y');
  expect(await walked(page, 8)).toBe(there);
});

test('takes a click and an undo in the middle of a walk', async ({ page }) => {
  await page.evaluate(() => window.scene.tweens.pauseAll());
  await click(page, 0, 2);
  await click(page, 1, 4);
  await page.keyboard.press('z');
  await page.waitForFunction(() => window.scene.log.canRedo);
  await page.evaluate(() => window.scene.tweens.resumeAll());
  expect(await walked(page, 8)).toBe('0,1 0,2 0,3 0,4 1,4 0,4 0,3 0,2');
});

test('makes no step of a wall, a sealed cell, its own cell or the margin', async ({ page }) => {
  for (const [x, y] of [
    [3, 0],
    [7, 4],
    [0, 0],
    [9, 0],
    [1, 0],
  ])
    await click(page, x, y);
  expect(await walked(page, 1)).toBe('1,0');
  expect(await page.evaluate(() => window.scene.log.length)).toBe(1);
});

test('goes on from the same cell after a restart, with one listener', async ({ page }) => {
  await click(page, 1, 0);
  await walked(page, 1);
  await page.evaluate(
    () =>
      new Promise((created) => {
        window.scene.events.once('create', () => created());
        window.scene.scene.restart();
      }),
  );
  await page.keyboard.press('z');
  expect(await walked(page, 1)).toBe('0,0');
});
