import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from 'example-shell/testing';
import { button, cellOf, importLevel, untilDrawn } from './testing/screens';

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await button(page, 'Level editor').click();
});

async function exported(page) {
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  return readFile(await (await download).path(), 'utf8');
}

test('paints a level, shows its problems, undoes a stroke, and plays it', async ({ page }) => {
  const board = page.getByRole('application');
  const problems = page.locator('.problems');
  await button(page, 'Size and more').click();
  await button(page, 'Open water').click();
  await expect(problems).toContainText('there is no snail');

  await page.getByRole('radio', { name: 'Snail' }).check();
  await page.mouse.click(...(await cellOf(board, 1, 1)));
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'o']) await page.keyboard.press(key);
  await expect(problems).toHaveText('Ready to play.');

  await page.getByRole('radio', { name: 'Wall' }).check();
  await page.mouse.move(...(await cellOf(board, 2, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await cellOf(board, 2, 9)));
  await page.mouse.up();
  await expect(problems).toHaveText('Line 2, column 5: the snail cannot reach this pearl.');
  await expectAccessible(page);
  await button(page, 'Undo').click();

  await button(page, 'Play').click();
  await untilDrawn(page);
  await page.keyboard.down('ArrowRight');
  await expect(page.getByRole('dialog', { name: 'Congratulations!' })).toContainText('300 points');
  await page.keyboard.up('ArrowRight');
  await page.getByRole('dialog').getByRole('button', { name: 'Back to the editor' }).click();
  expect((await exported(page)).split('\n')[1]).toBe('.S..o..........');
});

test('imports a faulty file for mending, keeps it, and refuses one that is too large', async ({
  page,
}) => {
  await importLevel(page, '\ufeffS 1\r\n\r\n x o\r\n');
  await expect(page.locator('.problems')).toContainText('Line 3, column 2: "x" is not one of');
  await importLevel(page, '1'.repeat(65));
  await expect(page.locator('.toast').last()).toContainText('at most 64 lines');
  await page.reload();
  await button(page, 'Level editor').click();
  expect(await exported(page)).toMatch(/^S\.1\.{12}\n\.{15}\n\.x\.o\.{11}\n/);
});
