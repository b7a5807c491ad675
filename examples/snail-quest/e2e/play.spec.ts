import { fileURLToPath } from 'node:url';
import { expect, expectAccessible, test } from 'example-shell/testing';
import { banner, button, cellOf, figure, openLevel, untilDrawn } from './testing/screens';

/** The first level, with the snail just left of its last pearl. */
const LAST_PEARL = fileURLToPath(new URL('fixtures/last-pearl.json', import.meta.url));

test('finishes a level, replays it, and keeps the game and the score over a reload', async ({
  page,
}) => {
  await page.goto('./');
  await expectAccessible(page);
  await button(page, 'Settings').click();
  await page.locator('dialog input[type=file]').setInputFiles(LAST_PEARL);
  await untilDrawn(page);
  await expect(figure(page, 'Pearls')).toHaveText('8/9');
  await page.keyboard.press('ArrowRight');
  await expect(banner(page)).toContainText('Crosscurrents');
  await expect(figure(page, 'Score')).toHaveText('1,100');
  await expectAccessible(page);

  await button(page, 'Replay').click();
  await expect(figure(page, 'Level')).toHaveText('1');
  await page.getByRole('slider', { name: 'Replay' }).press('End');
  await expect(figure(page, 'Level')).toHaveText('2');

  await page.reload();
  await button(page, 'High scores').click();
  await expect(page.getByRole('row').nth(1)).toContainText('1,100');
  await page.keyboard.press('Escape');
  await button(page, 'Resume level 2').click();
  await expect(figure(page, 'Score')).toHaveText('1,100');
});

test('starts with Space, loses a life, and gets it back by rewinding', async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'Play')).toBeVisible();
  await page.keyboard.press('Space');
  await untilDrawn(page);
  await expect(banner(page)).toContainText('The Shallows');
  await page.keyboard.press('Space');
  await expect(figure(page, 'Spare lives')).toHaveText('2', { timeout: 90_000 });
  await page.keyboard.press('r');
  await expect(banner(page)).toHaveText('Steer to go on from here');
  await expect(figure(page, 'Spare lives')).toHaveText('3');
});

test('ends after the fourth touch, and can be rewound even then', async ({ page }) => {
  await openLevel(page, 'SA.o');
  for (const lives of ['3', '2', '1', '0']) {
    await expect(figure(page, 'Spare lives')).toHaveText(lives);
    await page.keyboard.press('Space');
  }
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Rewind').click();
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeHidden();
});

test('pauses for a key, a dialog and a hidden tab, and plays by mouse', async ({ page }) => {
  await openLevel(page, 'S..*\n\n\n\n\n..........o');
  const hide = () => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  const visitHelp = async () => {
    await button(page, 'Help').click();
    await page.keyboard.press('Escape');
  };
  for (const pause of [() => page.keyboard.press('p'), visitHelp, () => page.evaluate(hide)]) {
    await page.mouse.click(...(await cellOf(page.locator('.tank'), 7, 7)));
    await expect(banner(page)).toBeHidden();
    await pause();
    await expect(banner(page)).toContainText('Paused');
  }
  await button(page, 'Resume').click();
  await page.mouse.click(...(await cellOf(page.locator('.tank'), 3, 0)));
  await expect(figure(page, 'Starfish')).toHaveText('1');
  // Space throws, though a button was clicked last.
  await button(page, 'Mute').click();
  await page.keyboard.press('Space');
  await expect(figure(page, 'Starfish')).toHaveText('0');
});
