import { expect, expectAccessible, test } from 'example-shell/testing';

const hinted = (page) => page.locator('[data-hinted=true]');
const emptyCell = (page) => page.locator('[data-empty=true]');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectMoves = (page, moves) =>
  expect(page.getByRole('banner')).toContainText(new RegExp(`Moves\\s*${moves}\\D`));

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, piece, target) {
  await piece.hover();
  await page.mouse.down();
  await page.mouse.move(...(await centre(target)), { steps: 2 });
  await page.mouse.up();
}

async function start(page, ...choices) {
  await page.goto('./');
  await button(page, 'New game').click();
  for (const choice of choices) await page.getByRole('dialog').getByText(choice).click();
}

test.use({ reducedMotion: 'reduce' });

test('wins a bead game by dragging, in the fewest moves', async ({ page }) => {
  await start(page, 'Round, with diagonals');
  await page.getByLabel('Board').selectOption({ label: '3 × 3' });
  await button(page, 'Start').click();
  await expect(page.getByRole('banner')).toContainText(/Best possible\s*\d/);
  const best = Number((await page.getByRole('banner').textContent()).match(/possible\s*(\d+)/)[1]);
  await expectAccessible(page);
  for (let move = 0; move < best; move++) {
    await page.keyboard.press('h');
    await drag(page, hinted(page), emptyCell(page));
  }
  await expect(page.getByRole('dialog', { name: 'Perfect!' })).toContainText(`in ${best} moves`);
});

test('says why a drop is wrong, and restarts under strict rules', async ({ page }) => {
  await page.goto('./');
  const red = page.getByRole('button', { name: /^Red bead/ });
  const blue = page.getByRole('button', { name: /^Blue bead/ });
  await drag(page, red, blue);
  await expect(page.locator('.toast')).toContainText('Too far');
  await drag(page, red, page.locator('.caption'));
  await expect(page.locator('.toast')).toContainText('not a cell');
  await expectMoves(page, 0);

  await page.locator('.piece[tabindex="0"]').first().press('Enter');
  await page.reload();
  await expectMoves(page, 1);
  await button(page, 'Settings').click();
  await page.getByText('Strict rules').click();
  await page.keyboard.press('Escape');
  await drag(page, red, blue);
  await expect(page.locator('.toast')).toContainText('starts again');
  await expectMoves(page, 0);
});

test('plays with the arrow keys, and undoes', async ({ page }) => {
  await page.goto('./');
  const inTopRow = await emptyCell(page).evaluate((cell) => cell.matches(':nth-child(-n + 4)'));
  await page.keyboard.press(inTopRow ? 'ArrowUp' : 'ArrowDown');
  await expectMoves(page, 1);
  await button(page, 'Undo').click();
  await expectMoves(page, 0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('drags a bead with a finger', async ({ page, context }) => {
    await page.goto('./');
    const screen = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    await touch('touchStart', await centre(page.locator('.piece[tabindex="0"]').first()));
    await touch('touchMove', await centre(emptyCell(page)));
    await expect(page.locator('[data-held=true]')).toBeVisible();
    await touch('touchEnd');
    await expectMoves(page, 1);
  });

  test('takes a picture, a tap, and plays the solution of the 8 puzzle', async ({ page }) => {
    await start(page, 'Sliding tiles', '8 puzzle');
    const input = page.locator('input[type=file]');
    await input.setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('no') });
    await expect(page.locator('.toast')).toContainText('not a picture');
    await input.setInputFiles({
      name: 'b.png',
      mimeType: 'image/png',
      buffer: await page.screenshot(),
    });
    await expect(page.getByLabel('My picture')).toBeChecked();
    await button(page, 'Start').click();
    await expect(page.getByAltText('The finished picture')).toHaveAttribute(
      'src',
      /^data:image\/jpeg/,
    );
    await page.locator('.piece[tabindex="0"]').first().tap();
    await expectMoves(page, 1);
    await expectAccessible(page);
    await button(page, 'Solution').click();
    await expect(page.getByRole('dialog', { name: /Solved|Perfect/ })).toBeVisible({
      timeout: 40_000,
    });
  });
});
