import { expect, it } from 'vitest';
import { arrangePieces } from '../board/places';
import { classicBoard, classicDeck } from '../game';
import { PLANS } from './floor-plan';
import { drawingOf } from './Sprite';

/** Counts the upright walls to the right of a point. */
function encloses(outline, x, y) {
  const crossed = outline.filter(([wallX, top], index) => {
    const [, bottom] = outline[(index + 1) % outline.length];
    return wallX > x && top < y !== bottom < y;
  });
  return crossed.length % 2 === 1;
}

it.each(classicBoard.rooms)(
  'draws the walls of the $name round its squares',
  ({ name, symbol }) => {
    const { outline } = PLANS.get(name);
    const drawn = classicBoard.rows.map((row, y) =>
      [...row].map((_, x) => encloses(outline, x + 0.5, y + 0.5)),
    );
    expect(drawn).toEqual(
      classicBoard.rows.map((row) => [...row].map((square) => square === symbol)),
    );
  },
);

it.each(classicBoard.rooms)('finds all twelve pieces a place in the $name', ({ name }) => {
  const places = arrangePieces({
    tokens: Object.fromEntries(
      classicBoard.suspects.map((suspect) => [suspect.name, { room: name }]),
    ),
    weapons: Object.fromEntries(classicBoard.weapons.map((weapon) => [weapon, name])),
  });
  const inside = [...places.values()].filter(([x, y]) => encloses(PLANS.get(name).outline, x, y));
  expect(new Set(inside.map(String)).size).toBe(12);
});

it('has a drawing of each card', () => {
  const cards = classicDeck.categories.flatMap((category) => category.cards);
  expect(cards.filter((card) => !drawingOf(card))).toEqual([]);
});
