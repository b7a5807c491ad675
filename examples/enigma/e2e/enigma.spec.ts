import { expect, expectAccessible, test } from 'example-shell/testing';

const SOLVED = 'e1-0123456789-0000000000-0123456789a';
const button = (page, name) => page.getByRole('button', { name, exact: true });
const turns = (page) => page.locator('.scrub li');
const picture = (page) => page.locator('.board > .puzzle');

/** The point on screen at an angle, clockwise from the top, on a disc. */
function onDisc(page, disc, degrees) {
  return page.locator(`.board g[data-disc=${disc}] .bed`).evaluate(
    (bed, angle) => {
      const { x, y } = new DOMPoint(bed.cx.baseVal.value, bed.cy.baseVal.value).matrixTransform(
        bed.getScreenCTM(),
      );
      const { a, b } = bed.getScreenCTM();
      const reach = 40 * Math.hypot(a, b);
      return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
    },
    (degrees * Math.PI) / 180,
  );
}

test('a random position of the hardest level is solved by hints', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await expect(picture(page)).not.toHaveAccessibleName(/52 of 52/);
  await expectAccessible(page);
  await button(page, 'New puzzle').click();
  await page.getByRole('radio', { name: /11\.\sEnigma/ }).check();
  await page.getByText('Random position').click();
  await expectAccessible(page);
  await button(page, 'Start').click();

  await button(page, 'Hint').click();
  const advice = page.locator('.advice');
  await expect(advice).toContainText('to go', { timeout: 120_000 });
  const length = Number((await advice.textContent()).match(/(\d+) turns to go/)[1]);
  for (let left = length; left > 0; left--) {
    await page.keyboard.press('h');
    await expect(advice).toContainText(new RegExp(`\\. ${left} turns? to go`));
    await button(page, 'Do it').click();
  }
  await expect(page.getByRole('dialog', { name: 'Solved!' })).toContainText(`${length} turns`);
  await expect(picture(page)).toHaveAccessibleName(/52 of 52/);
});

test('a disc follows a drag, the arrows and the keys, and the turns survive a reload', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'New puzzle').click();
  await page.getByRole('radio', { name: /Mosaic/ }).check();
  await page.getByText('Random position').click();
  await button(page, 'Start').click();

  await page.mouse.move(...(await onDisc(page, 'D', 0)));
  await page.mouse.down();
  await page.mouse.move(...(await onDisc(page, 'D', 110)), { steps: 4 });
  await expect(page.locator('.board g[data-disc=D]')).toHaveCSS('rotate', /^1(09|10)/);
  await page.mouse.up();
  await page.mouse.click(...(await onDisc(page, 'U', 0)));
  await button(page, 'Turn U anticlockwise').click();
  await page.keyboard.press('s');
  await page.keyboard.press('Control+z');
  await page.reload();
  await expect(turns(page)).toHaveText(['D2', "U'", 'D']);
  const slider = page.getByRole('slider', { name: 'Timeline' });
  await expect(slider).toHaveValue('2');
  await slider.fill('0');
  await expect(page.locator('.stat').first()).toContainText('0');
});

test('a win without help is a record, and a shown scramble is written out', async ({ page }) => {
  await page.goto('./');
  await button(page, 'New puzzle').click();
  await page.getByRole('radio', { name: /11\.\sEnigma/ }).check();
  await page.getByRole('slider', { name: /turns/ }).fill('1');
  await button(page, 'Start').click();
  // One turn is undone by at most five clicks of one disc, and six clicks change nothing.
  for (const key of 'uuuuuudddddd') await page.keyboard.press(key);
  await button(page.getByRole('dialog', { name: 'Solved!' }), 'Scramble again').click();
  await button(page, 'Results').click();
  await expect(page.getByRole('row', { name: /Enigma/ })).toContainText('1 turn');
  await page.keyboard.press('Escape');

  await button(page, 'New puzzle').click();
  await page.getByText('Show the scramble').click();
  await button(page, 'Start').click();
  await expect(page.locator('.scramble')).toHaveText(/^Scramble: [UD][23]?'?$/);
});

test('a link opens a position, whose solution plays and can be stepped', async ({ page }) => {
  await page.goto(`./?level=corners&position=${SOLVED}`);
  await expect(page.locator('.advice')).toContainText('Solved!');
  await page.goto('./?level=corners&position=e1-1203456789-0000000000-0123456789a');
  await button(page, 'Solve it').click();
  await expect(page.locator('.advice')).toContainText('The shortest solution');
  await expect(page.locator('.scrub [aria-current=true]')).toHaveCount(1);
  await button(page, 'One turn back').click();
  await expect(button(page, 'Play')).toBeVisible();
  const slider = page.getByRole('slider', { name: 'Timeline' });
  await slider.fill(`${(await turns(page).count()) - 1}`);
  await button(page, 'One turn on').click();
  await expect(page.getByRole('dialog', { name: 'Solved!' })).toContainText('With help');
});

test.describe('on a German phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, locale: 'de-DE' });

  test('a real puzzle is painted in, put right and solved', async ({ page }) => {
    const paint = async (colour, sticker) => {
      await page.getByRole('radio', { name: colour, exact: true }).tap();
      await page
        .getByRole('button', { name: new RegExp(`^${sticker},`) })
        .first()
        .tap();
    };
    await page.goto('./');
    await button(page, 'Hilfe').tap();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await button(page, 'Neues Puzzle').tap();
    await button(page, 'Puzzle abmalen').tap();
    await button(page, 'Wie gelöst').tap();
    await paint('blau', 'Stein 1');
    await button(page, 'Lösen').tap();
    await expect(page.locator('.problem')).toContainText('öfter');
    await expectAccessible(page);
    await paint('rot', 'Stein 3');
    await button(page, 'Lösen').tap();
    await expect(page.locator('.advice')).toContainText('Die kürzeste Lösung', { timeout: 60_000 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
