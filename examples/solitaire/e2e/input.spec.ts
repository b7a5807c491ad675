import { expect, test } from 'example-shell/testing';
import { NEARLY_WON, openBoard } from './testing/boards';
import { button, cardsIn, carry, choose, clickCard, openDeal, slot, spot } from './testing/table';

// The four-suit deal 617 shows 9C 2C 2D TH JC QD 5S 3S 3D 4D.
const DEAL = 'deal=617';
const ON_ITS_OWN_SUIT = /3 of diamonds, 2 of diamonds$/;

test.describe('a mouse', () => {
  test('sends a card to its own suit with a click, even one that slips', async ({ page }) => {
    await openDeal(page, DEAL);
    const { x, y } = await spot(page, 't2');
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 3, y + 2);
    await page.mouse.up();
    await expect(slot(page, 't8')).toHaveAccessibleName(ON_ITS_OWN_SUIT);
    await expect(slot(page, 't2')).toHaveAccessibleName(/^Column 3: 3 face down, /);
  });

  test('drags a run, shows its targets and explains a refusal', async ({ page }) => {
    await openDeal(page, DEAL);
    await carry(page, 't2', 't8');
    const targets = () =>
      page.locator('[data-target]').evaluateAll((all) => all.map((one) => one.dataset.target));
    await expect.poll(targets).toEqual(['t7', 't8']);
    await page.mouse.up();

    await carry(page, 't8', 't0', 2);
    await page.mouse.up();
    await expect(page.locator('.refusal')).toHaveText(/one rank higher/);

    await carry(page, 't8', 't9', 2);
    await page.mouse.up();
    await expect(slot(page, 't9')).toHaveAccessibleName(
      /4 of diamonds, 3 of diamonds, 2 of diamonds$/,
    );
    await expect.poll(targets).toEqual([]);
  });

  test('loses no click while cards are in the air', async ({ page }) => {
    await openDeal(page, DEAL);
    await choose(page, 'Slow');
    const stock = await spot(page, 'stock', 50);
    for (let deal = 0; deal < 5; deal++) {
      await page.mouse.click(stock.x, stock.y);
      await page.evaluate(() => {
        for (const animation of document.getAnimations()) animation.pause();
      });
    }
    await expect(slot(page, 'stock')).toHaveAccessibleName('Stock: empty');
    expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
  });

  test('sends a finished suit home, or has it sent', async ({ page }) => {
    await openBoard(page, NEARLY_WON);
    await clickCard(page, 't0', 3);
    await expect(page.locator('.card.finished')).toHaveCount(13);
    await clickCard(page, 't1', 4);
    await expect(cardsIn(page, 'f6')).toHaveCount(13);

    await button(page, 'Undo').click();
    await button(page, 'Undo').click();
    await choose(page, 'Send cards home when that is safe');
    await clickCard(page, 't0', 3);
    await expect(cardsIn(page, 'f6')).toHaveCount(13);
    await button(page, 'Undo').click();
    await expect(cardsIn(page, 't0')).toHaveCount(4);
  });
});

test('the keyboard alone plays', async ({ page }) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await openDeal(page, DEAL);
  await press('ArrowRight ArrowRight Enter');
  await expect(slot(page, 't8')).toHaveAccessibleName(ON_ITS_OWN_SUIT);

  await press('9 ArrowDown ArrowLeft Space');
  await expect(slot(page, 't7')).toHaveAccessibleName(/3 of spades, 2 of diamonds$/);

  await press('Space Escape 8 9 9 0');
  await expect(slot(page, 't9')).toHaveAccessibleName(
    /4 of diamonds, 3 of diamonds, 2 of diamonds$/,
  );

  await press('d');
  await expect(slot(page, 'stock')).toHaveAccessibleName('Stock: 4 deals left');
  await press('Control+z');
  await expect(slot(page, 'stock')).toHaveAccessibleName('Stock: 5 deals left');
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test.describe(`a phone ${viewport.width} px wide`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

    test('plays by touch, and keeps every card on the screen', async ({ page, context }) => {
      await openDeal(page, DEAL);
      const tap = async (pile) => {
        const { x, y } = await spot(page, pile);
        await page.touchscreen.tap(x, y);
      };
      await tap('t2');
      await expect(slot(page, 't8')).toHaveAccessibleName(ON_ITS_OWN_SUIT);

      const finger = await context.newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        finger.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', await spot(page, 't8', 2));
      await touch('touchMove', await spot(page, 't9'));
      await touch('touchEnd');
      await expect(cardsIn(page, 't9')).toHaveCount(8);

      for (let deal = 0; deal < 5; deal++) await tap('stock');
      await expect(cardsIn(page, 't9')).toHaveCount(13);
      const outside = await page.locator('.card').evaluateAll((cards) => {
        const main = document.querySelector('main').getBoundingClientRect();
        const boxes = cards.map((card) => card.getBoundingClientRect());
        return boxes.filter(
          (box) => box.left < 0 || box.right > innerWidth || box.bottom > main.bottom,
        );
      });
      expect(outside).toEqual([]);
    });
  });
}
