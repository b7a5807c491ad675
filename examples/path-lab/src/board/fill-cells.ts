// Small cells are filled as the pixels of one bitmap, so a frame of a quarter of a million of them
// is a loop and a blit. Large ones are few, and are drawn as shapes.
import type { Point } from '../game';
import { toPixel, type Viewport, visibleCells } from './camera';

export type Pen = CanvasRenderingContext2D;
export type Colour = readonly [red: number, green: number, blue: number, alpha: number];

/** The least pixels a cell at which shapes and patterns are drawn. */
export const DETAILED = 8;

export const css = ([red, green, blue, alpha]: Colour): string =>
  `rgb(${red} ${green} ${blue} / ${alpha / 255})`;

let scratch: Pen | undefined;

export function eachVisible(view: Viewport, visit: (cell: Point, at: Point) => void): void {
  const { x0, x1, y0, y1 } = visibleCells(view);
  for (let y = y0; y < y1; y++) {
    for (let x = x0; x < x1; x++) visit({ x, y }, toPixel(view, { x, y }));
  }
}

/** Adds the outline of a cell to the pen's path, at a share of its full size. */
export function traceCell(pen: Pen, { layout, scale }: Viewport, at: Point, share = 1): void {
  layout.corners.forEach(({ x, y }, index) => {
    pen[index === 0 ? 'moveTo' : 'lineTo'](at.x + x * scale * share, at.y + y * scale * share);
  });
  pen.lineTo(
    at.x + layout.corners[0]!.x * scale * share,
    at.y + layout.corners[0]!.y * scale * share,
  );
}

function fillBitmap(
  pen: Pen,
  view: Viewport,
  palette: readonly Colour[],
  shades: Uint8Array,
): void {
  const { layout, scale } = view;
  const { x0, x1, y0, y1 } = visibleCells(view);
  // Hexes are two pixels long, so that every other line can be shifted by half a cell.
  const wide = layout.hex?.endsWith('r') ? 1 : 0;
  const tall = layout.hex?.endsWith('q') ? 1 : 0;
  const shifted = layout.hex?.startsWith('odd') ? 1 : 0;
  const [width, height] = [((x1 - x0) << wide) + wide, ((y1 - y0) << tall) + tall];
  if (width === 0 || height === 0) return;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const colours = new Uint32Array(Uint8Array.from(palette.flat()).buffer);
  for (let y = y0; y < y1; y++) {
    const indent = (y & 1) === shifted ? wide : 0;
    const row = y * layout.columns;
    const line = ((y - y0) << tall) * width + indent;
    if (!layout.hex) {
      for (let x = x0; x < x1; x++) pixels[line + x - x0] = colours[shades[row + x]!]!;
      continue;
    }
    for (let x = x0; x < x1; x++) {
      const at = line + ((x & 1) === shifted ? tall * width : 0) + ((x - x0) << wide);
      pixels[at] = colours[shades[row + x]!]!;
      pixels[at + wide + tall * width] = pixels[at]!;
    }
  }
  scratch ??= document.createElement('canvas').getContext('2d')!;
  if (scratch.canvas.width !== width) scratch.canvas.width = width;
  if (scratch.canvas.height !== height) scratch.canvas.height = height;
  scratch.putImageData(image, 0, 0);
  const [across, down] = [layout.step.x * scale, layout.step.y * scale];
  pen.imageSmoothingEnabled = scale < 2;
  pen.drawImage(
    scratch.canvas,
    view.left + x0 * across,
    view.top + y0 * down,
    (width * across) / (1 + wide),
    (height * down) / (1 + tall),
  );
}

/** Fills each cell in view with the colour of the palette that `shades` has for it. */
export function fillCells(
  pen: Pen,
  view: Viewport,
  palette: readonly Colour[],
  shades: Uint8Array,
): void {
  if (!view.layout.hex || view.scale < DETAILED) {
    fillBitmap(pen, view, palette, shades);
    return;
  }
  const batches = palette.map((): Point[] => []);
  eachVisible(view, ({ x, y }, at) => batches[shades[y * view.layout.columns + x]!]!.push(at));
  batches.forEach((batch, index) => {
    if (batch.length === 0) return;
    pen.beginPath();
    for (const at of batch) traceCell(pen, view, at);
    pen.fillStyle = css(palette[index]!);
    pen.fill();
  });
}
