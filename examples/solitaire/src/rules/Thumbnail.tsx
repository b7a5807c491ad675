import { memo, type ReactElement } from 'react';
import { SUIT_GLYPHS } from '../cards/glyphs';
import { colourOf, createGame, type GameChoice } from '../game';

/** In tenths of a slot. */
const CARD = { width: 8.6, height: 12, rx: 1.1 };
const ROW = 13.6;
const STEP = { up: 3, down: 1.7 };

/** A game's opening deal in miniature. */
export const Thumbnail = memo(function Thumbnail({ game }: Pick<GameChoice, 'game'>): ReactElement {
  const { layout, setup } = createGame({ game, relaxed: false });
  const { piles } = setup({ deal: 1 });
  const shapes = layout.piles.flatMap(({ id, x, y, fan }) => {
    const cards = fan === 'down' ? piles[id]! : piles[id]!.slice(-1);
    let top = y * ROW;
    return (cards.length > 0 ? cards : [undefined]).map((card, index) => {
      const shape = {
        key: `${id} ${index}`,
        x: x * 10,
        y: top,
        card,
        last: index === cards.length - 1,
      };
      top += STEP[card?.faceUp ? 'up' : 'down'];
      return shape;
    });
  });
  const height = Math.max(...shapes.map(({ y }) => y)) + CARD.height;
  return (
    <svg
      className="thumbnail"
      viewBox={`-4 -3 ${layout.width * 10 + 6.6} ${height + 6}`}
      aria-hidden="true"
    >
      {shapes.map(({ key, x, y, card, last }) => (
        <g key={key} transform={`translate(${x} ${y})`}>
          <rect {...CARD} className={card ? (card.faceUp ? 'up' : 'down') : 'empty'} />
          {card?.faceUp && last && (
            <path
              className={colourOf(card)}
              d={SUIT_GLYPHS[card.suit]}
              transform="translate(4.3 6) scale(.055)"
            />
          )}
        </g>
      ))}
    </svg>
  );
});
