import { readFileSync } from 'node:fs';
import { createPatience, parseMove, variants } from '@parlour/cards';
import { expect, expectAccessible, test } from 'example-shell/testing';
import { button, cardsIn, openDeal, playMoves, slot } from './testing/table';

const read = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const parseMoves = (text) => text.trim().split(/\s+/).map(parseMove);
const moves = parseMoves(read('spider-1-deal-1.txt'));

test.use({ reducedMotion: 'reduce', viewport: { width: 800, height: 600 } });

test('a recorded game of Spider is played to the win', async ({ page }) => {
  test.slow();
  await openDeal(page, 'game=spider-1&deal=1');
  const game = createPatience(variants['spider-1']);
  await playMoves(page, game, game.setup({ deal: 1 }), moves);

  const celebration = page.getByRole('dialog', { name: 'You won!' });
  const suits = 8;
  await expect(celebration).toContainText(`Score ${500 + suits * 100 - (moves.length - suits)}`);
  await expect(celebration).toContainText(`Moves ${moves.length}`);
  await expect(cardsIn(page, 'f7')).toHaveCount(13);
  await expectAccessible(page);

  await celebration.getByRole('button', { name: 'New game' }).click();
  await expect(slot(page, 'stock')).toHaveAccessibleName('Stock: 5 deals left');
  await button(page, 'Statistics').click();
  await expect(page.getByRole('row', { name: 'Spider (one suit) 1 of 1' })).toBeVisible();
});

// One game of each other layout. The moves stop where the automatic finish takes over.
for (const [id, { deal, moves: text }] of Object.entries(JSON.parse(read('wins.json')))) {
  test(`a game of ${id} is won`, async ({ page }) => {
    const game = createPatience(variants[id]);
    await openDeal(page, `game=${id}&deal=${deal}`);
    await playMoves(page, game, game.setup({ deal }), parseMoves(text));
    await expect(page.getByRole('dialog', { name: 'You won!' })).toContainText(game.rules.name);
  });
}
