import { expect, test } from 'example-shell/testing';
import { DEAD_END, NEARLY_WON, openBoard } from './testing/boards';
import { button, clickCard, openDeal, readTable, slot } from './testing/table';

test.use({ reducedMotion: 'reduce' });

test('undo and redo cross a deal, and survive a reload', async ({ page }) => {
  await openDeal(page, 'deal=617');
  const opening = await readTable(page);
  await clickCard(page, 't2');
  await clickCard(page, 'stock');
  await expect(slot(page, 'stock')).toHaveAccessibleName('Stock: 4 deals left');
  const dealt = await readTable(page);

  await page.reload();
  await expect.poll(() => readTable(page)).toEqual(dealt);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect.poll(() => readTable(page)).toEqual(opening);

  await page.reload();
  await button(page, 'Redo').click();
  await button(page, 'Redo').click();
  await expect.poll(() => readTable(page)).toEqual(dealt);
});

test('goes back to any deal, and to the start', async ({ page }) => {
  await openDeal(page, 'deal=617');
  const tables = [await readTable(page)];
  for (let deal = 1; deal <= 5; deal++) {
    await clickCard(page, 'stock');
    tables.push(await readTable(page));
  }
  for (const [choice, deal] of [
    ['Deal 2: After', 2],
    ['Deal 5: Before', 4],
    ['Restart this deal', 0],
  ]) {
    await button(page, 'Go back').click();
    await button(page, choice).click();
    await expect.poll(() => readTable(page)).toEqual(tables[deal]);
  }
});

test('plays a numbered deal, whose link opens it again', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openDeal(page, 'deal=1');
  await button(page, 'New game').click();
  await button(page, 'Other games').click();
  await button(page, 'Spider (two suits)').click();
  await page.getByLabel('Deal number').fill('12x');
  await button(page, 'Play this deal').click();
  await expect(page.getByText(/whole number from 1/)).toBeVisible();
  await page.getByLabel('Deal number').fill('#31,465');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Spider (two suits) · No. 31465')).toBeVisible();

  await button(page, 'Copy link').click();
  const friend = await context.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend).toHaveURL(/\?game=spider-2&deal=31465$/);
  await expect.poll(() => readTable(friend)).toEqual(await readTable(page));
});

test('plays the deal of the day', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2031, 0, 9, 12));
  await openDeal(page, 'deal=1');
  await button(page, 'New game').click();
  await button(page, 'Deal of the day').click();
  await expect(page.getByText('Spider (four suits) · No. 20310109')).toBeVisible();
});

test('says what is wrong with a link', async ({ page }) => {
  await page.goto('./?deal=banana');
  await expect(page.locator('.toast')).toContainText('whole number from 1');
});

test('says when the game is at a dead end', async ({ page }) => {
  await openBoard(page, DEAD_END);
  await expect(page.getByText('No move leads anywhere from here.')).toBeVisible();
});

test('counts a win once, however often it is replayed', async ({ page }) => {
  await openBoard(page, NEARLY_WON);
  for (const [pile, count] of [
    ['t0', 3],
    ['t1', 1],
    ['t4', 3],
    ['t3', 4],
    ['t2', 12],
  ]) {
    await clickCard(page, pile, count);
  }
  for (const again of [true, false]) {
    await expect(page.getByRole('dialog', { name: 'You won!' })).toBeVisible();
    await page.keyboard.press('Escape');
    if (!again) break;
    await button(page, 'Undo').click();
    await clickCard(page, 't2', 12);
  }
  await button(page, 'Statistics').click();
  await expect(page.getByRole('row', { name: 'Spider (two suits) 1 of 1' })).toBeVisible();
});
