import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from 'example-shell/testing';

const examples = new URL('../../', import.meta.url);
const webApps = readdirSync(examples).filter(
  (app) => app !== 'gallery' && existsSync(new URL(`${app}/index.html`, examples)),
);
const cardOf = (page, app) =>
  page.getByRole('listitem').filter({ has: page.locator(`a[href="${app}/"]`) });

test('has a card for every app, with its picture, its packages and its folder', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page.getByRole('listitem')).toHaveCount(webApps.length);
  for (const app of webApps) {
    const { dependencies } = JSON.parse(
      readFileSync(new URL(`${app}/package.json`, examples), 'utf8'),
    );
    const packages = Object.keys(dependencies).filter((name) => name.startsWith('@parlour/'));
    const card = cardOf(page, app);
    const named = await card.locator('code').allTextContents();
    expect(named.sort()).toEqual([...packages, `examples/${app}`].sort());
    await expect(card.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  }
  await expectAccessible(page);
});

for (const app of webApps) {
  test(`leads to ${app} and back, in the language chosen`, async ({ page, baseURL }) => {
    await page.goto('./');
    await page.getByRole('radio', { name: 'Deutsch' }).check();
    await cardOf(page, app).getByRole('link', { name: 'Spielen' }).click();
    await expect(page).toHaveURL(`${baseURL}${app}/`);
    await page.getByRole('link', { name: 'Alle Spiele' }).press('Enter');
    await expect(page).toHaveURL(baseURL);
    await expect(page.getByText('Nimm Platz.')).toBeVisible();
  });
}

test('finds an app whose address lacks the last slash', async ({ page, baseURL }) => {
  await page.goto('solitaire?from=typing');
  await expect(page).toHaveURL(`${baseURL}solitaire/?from=typing`);
});

test.describe('on a Swiss phone', () => {
  test.use({ locale: 'de-CH', viewport: { width: 360, height: 640 } });

  test('speaks German until told otherwise, and fits', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByText('Nimm Platz.')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await expect(page.locator('html')).toHaveJSProperty('scrollWidth', 360);
    await expectAccessible(page);

    await page.getByRole('radio', { name: 'English' }).check();
    await page.reload();
    await expect(page.getByText('Pull up a chair.')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});
