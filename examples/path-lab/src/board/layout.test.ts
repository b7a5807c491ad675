import { describe, expect, it } from 'vitest';
import { buildGrid } from '../game';
import { sceneOf } from '../sheet/scenes';
import { steer, toSpot, viewportOf } from './camera';
import { layoutOf } from './layout';

const { sheet } = sceneOf('blank');

describe('the board', () => {
  it.each(['odd-r', 'even-r', 'odd-q', 'even-q'])(
    'draws the neighbours of %s hexes side by side',
    (hex) => {
      const layout = layoutOf({ ...sheet, hex }, 6);
      for (const cell of [
        { x: 3, y: 3 },
        { x: 4, y: 4 },
      ]) {
        const { x, y } = layout.centre(cell);
        for (const next of buildGrid(sheet, { hex }).adjacent(cell).map(layout.centre)) {
          expect(Math.hypot(next.x - x, next.y - y)).toBeCloseTo(1);
        }
        for (const corner of layout.corners) {
          expect(layout.cellAt({ x: x + 0.95 * corner.x, y: y + 0.95 * corner.y })).toEqual(cell);
        }
      }
    },
  );

  it('zooms around the pointer', () => {
    const layout = layoutOf(sheet, 4);
    const view = viewportOf(layout, 400, 300, { zoom: 2, focus: { x: 13, y: 8 } });
    const pointer = { x: 120, y: 100 };
    const zoomed = viewportOf(layout, 400, 300, steer(view, 1.5, pointer));
    expect(zoomed.zoom).toBe(3);
    expect(toSpot(zoomed, pointer).x).toBeCloseTo(toSpot(view, pointer).x);
  });
});
