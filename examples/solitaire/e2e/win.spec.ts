import { readFileSync } from 'node:fs';
import { parseMove } from '@parlour/cards';
import { expect, expectAccessible, test } from 'example-shell/testing';
import { button, cardsIn, carry, clickCard, openDeal, slot } from './testing/table';

const record = readFileSync(new URL('fixtures/spider-1-deal-1.txt', import.meta.url), 'utf8');
const moves = record.trim().split(/\s+/).map(parseMove);

test.use({ reducedMotion: 'reduce', viewport: { width: 800, height: 600 } });

test('a recorded game is played to the win', async ({ page }) => {
  test.slow();
  await openDeal(page, 'game=spider-1&deal=1');
  for (const move of moves) {
    if (move.type === 'deal') await clickCard(page, 'stock');
    else if (move.to.startsWith('f')) await clickCard(page, move.from);
    else {
      await carry(page, move.from, move.to, move.count);
      await page.mouse.up();
    }
  }

  const celebration = page.getByRole('dialog', { name: 'You won!' });
  const suits = 8;
  await expect(celebration).toContainText(`Score ${500 + suits * 100 - (moves.length - suits)}`);
  await expect(celebration).toContainText(`Moves ${moves.length}`);
  await expect(cardsIn(page, 'f7')).toHaveCount(13);
  await expectAccessible(page);

  await celebration.getByRole('button', { name: 'New game' }).click();
  await expect(slot(page, 'stock')).toHaveAccessibleName('Stock: 5 deals left');
  await button(page, 'Statistics').click();
  await expect(page.getByRole('row', { name: 'Won 1 0 0' })).toBeVisible();
});
