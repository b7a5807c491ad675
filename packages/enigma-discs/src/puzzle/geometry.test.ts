import { describe, expect, it } from 'vitest';
import {
  allTurns,
  applyTurns,
  createGeometry,
  formatTurns,
  frameColours,
  readDrag,
  solved,
  stickerColours,
} from '../index';
import { codeOf, numbered } from '../testing/oracles';

const { discs, stickers, pieces, frame } = createGeometry();
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function rotate({ x, y }, centre, degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [dx, dy] = [x - centre.x, y - centre.y];
  return { x: centre.x + dx * cos - dy * sin, y: centre.y + dx * sin + dy * cos };
}

/** The shoelace formula, and a segment of a circle for each arc. */
function area(outline) {
  return outline.reduce((sum, { type, from, to, radius, clockwise }) => {
    const angle = type === 'arc' ? 2 * Math.asin(distance(from, to) / 2 / radius) : 0;
    const bulge = angle && ((clockwise ? 1 : -1) * radius ** 2 * (angle - Math.sin(angle))) / 2;
    return sum + (from.x * to.y - to.x * from.y) / 2 + bulge;
  }, 0);
}
const total = (shapes) => shapes.reduce((sum, { outline }) => sum + Math.abs(area(outline)), 0);
const lens = (radius) =>
  2 * radius ** 2 * Math.acos(50 / radius) - 100 * Math.sqrt(radius ** 2 - 2500);
const bothDiscs = (radius) => 2 * Math.PI * radius ** 2 - lens(radius);

it.each(allTurns)('carries each sticker onto the one that the turn says: $disc $clicks', (turn) => {
  const { centre, stickers: carried } = discs[turn.disc];
  stickerColours(applyTurns(solved, [turn]), { level: numbered }).forEach((from, to) => {
    expect(from !== to).toBe(carried.includes(from));
    for (const edge of stickers[from].outline) {
      const moved = rotate(edge.from, centre, from === to ? 0 : 60 * turn.clicks);
      expect(stickers[to].outline.some((each) => distance(each.from, moved) < 1e-9)).toBe(true);
    }
  });
});

it('cuts with circles of radius 80 about a disc or 100 from one', () => {
  for (const arc of stickers
    .flatMap(({ outline }) => outline)
    .filter(({ type }) => type === 'arc')) {
    expect(distance(arc.centre, arc.from)).toBeCloseTo(80);
    expect(distance(arc.centre, arc.to)).toBeCloseTo(80);
    expect(
      [discs.U, discs.D].some(({ centre }) => Math.abs(distance(centre, arc.centre) - 100) < 1e-9),
    ).toBe(true);
  }
});

it('covers the two discs exactly', () => {
  const hubs = total([{ outline: discs.U.hub }, { outline: discs.D.hub }]);
  expect(total(stickers) + hubs).toBeCloseTo(bothDiscs(80));
  expect(total(pieces)).toBeCloseTo(total(stickers));
});

it.each([1, 12, 30])('rings the discs with a frame %d wide', (frameWidth) => {
  expect(total(createGeometry({ frameWidth }).frame)).toBeCloseTo(
    bothDiscs(80 + frameWidth) - bothDiscs(80),
  );
});

it('colours each of the 18 parts of the frame like the nearest sticker', () => {
  expect(frame).toHaveLength(18);
  frameColours({ level: numbered }).forEach((sticker, part) => {
    const away = (shape) => distance(shape.centre, frame[part].centre);
    expect(away(stickers[sticker])).toBeCloseTo(Math.min(...stickers.map(away)));
  });
});

describe('a drag', () => {
  const top = { x: discs.U.centre.x, y: 40 };
  const meaning = (from, to) => {
    const { turn } = readDrag(from, to);
    return turn && formatTurns([turn]);
  };

  it('belongs to the disc on whose side of the midline it starts', () => {
    expect(meaning({ x: 80, y: 149 }, { x: 100, y: 152 })).toBe("U'");
    expect(meaning({ x: 80, y: 151 }, { x: 100, y: 148 })).toBe('D');
  });

  it('is no turn if it is short, or runs along a radius', () => {
    expect(meaning(top, { ...top, x: top.x + 9 })).toBeUndefined();
    expect(meaning(top, { ...top, y: 80 })).toBeUndefined();
    expect(codeOf(() => readDrag(top, { x: Number.NaN, y: 0 }))).toBe('invalid-option');
  });

  it('follows the pointer past half a circle', () => {
    let previous;
    for (let degrees = 10; degrees <= 250; degrees += 20) {
      previous = readDrag(top, rotate(top, discs.U.centre, degrees), { previous });
      expect(previous.degrees).toBeCloseTo(degrees);
    }
    expect(previous).toMatchObject({ restDegrees: 240, turn: { disc: 'U', clicks: -2 } });
  });
});
