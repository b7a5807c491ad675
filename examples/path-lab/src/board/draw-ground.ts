import type { Point } from '../game';
import { FOREST, WALL, WATER } from '../sheet/sheet';
import type { Viewport } from './camera';
import { type Colour, DETAILED, eachVisible, fillCells, type Pen, traceCell } from './fill-cells';

// Forest and water let the tint of the search show through.
const COLOURS: Readonly<Record<string, Colour>> = {
  [WALL]: [58, 48, 52, 255],
  [FOREST]: [104, 170, 98, 150],
  [WATER]: [84, 164, 220, 165],
};

/** By character code, so that the text of the map is its own bitmap. */
const PALETTE = Array.from(
  { length: 128 },
  (_, code): Colour => COLOURS[String.fromCharCode(code)] ?? [0, 0, 0, 0],
);

function traceTree(pen: Pen, { x, y }: Point, size: number): void {
  const half = [
    [0, -0.36],
    [0.17, -0.06],
    [0.09, -0.06],
    [0.26, 0.22],
    [0.05, 0.22],
    [0.05, 0.36],
  ] as const;
  pen.moveTo(x, y - 0.36 * size);
  for (const [dx, dy] of half) pen.lineTo(x + dx * size, y + dy * size);
  for (const [dx, dy] of half.toReversed()) pen.lineTo(x - dx * size, y + dy * size);
}

function traceWave(pen: Pen, { x, y }: Point, size: number): void {
  pen.moveTo(x - 0.28 * size, y);
  pen.quadraticCurveTo(x - 0.14 * size, y - 0.18 * size, x, y);
  pen.quadraticCurveTo(x + 0.14 * size, y + 0.18 * size, x + 0.28 * size, y);
}

function drawRuling(pen: Pen, view: Viewport): void {
  const { layout, left, top, scale } = view;
  pen.beginPath();
  if (layout.hex) {
    eachVisible(view, (_, at) => traceCell(pen, view, at));
  } else {
    for (let x = 0; x <= layout.columns; x++) {
      pen.moveTo(left + x * scale, top);
      pen.lineTo(left + x * scale, top + layout.rows * scale);
    }
    for (let y = 0; y <= layout.rows; y++) {
      pen.moveTo(left, top + y * scale);
      pen.lineTo(left + layout.columns * scale, top + y * scale);
    }
  }
  pen.strokeStyle = 'rgb(90 60 30 / 0.16)';
  pen.lineWidth = 1;
  pen.stroke();
}

/** Walls, forest and water. With `faint` the trees and waves make way for arrows or numbers. */
export function drawGround(pen: Pen, view: Viewport, rows: readonly string[], faint = false): void {
  const { scale } = view;
  if (scale >= DETAILED) drawRuling(pen, view);
  fillCells(pen, view, PALETTE, new TextEncoder().encode(rows.join('')));
  if (scale < DETAILED) return;

  function trace(ground: string, shape: (at: Point) => void): void {
    pen.beginPath();
    eachVisible(view, ({ x, y }, at) => rows[y]![x] === ground && shape(at));
  }
  trace(WALL, (at) => traceCell(pen, view, { x: at.x, y: at.y - scale * 0.04 }, 0.8));
  pen.fillStyle = '#55484c';
  pen.fill();
  pen.globalAlpha = faint ? 0.3 : 1;
  trace(FOREST, (at) => traceTree(pen, at, scale));
  pen.fillStyle = '#2d6a41';
  pen.fill();
  trace(WATER, (at) => traceWave(pen, at, scale));
  pen.strokeStyle = '#f4fbff';
  pen.lineWidth = Math.max(1, scale / 16);
  pen.stroke();
  pen.globalAlpha = 1;
}
