import { readFileSync } from 'node:fs';
import { expect, test } from 'example-shell/testing';
import { cost, dropFiles, piece } from './testing/lab';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

async function expectFirstFormat(page) {
  await expect(page.locator('.about-map')).toContainText('small 4 × 3');
  await expect(page.getByRole('region', { name: /code/ })).toContainText(
    /neighbours: 4.*reachable\(grid, \{ x: 0, y: 1 \}, \{ maxCost: 5, turnCost: 2 \}\)/s,
  );
  await expect(piece(page, 'portal')).toHaveCount(2);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(piece(page, 'portal')).toHaveCount(0);
}

test('opens a stored map of version 1, with its settings and history', async ({ page }) => {
  await page.addInitScript(
    (record) => localStorage.setItem('parlour:path-lab:game:first', record),
    fixture('stored-map-1.json'),
  );
  await page.goto('./');
  await expectFirstFormat(page);
});

test('opens an exported map of version 1, with its settings and history', async ({ page }) => {
  await page.goto('./');
  await cost(page);
  await dropFiles(page, { 'small.json': fixture('exported-map-1.json') });
  await expectFirstFormat(page);
});
