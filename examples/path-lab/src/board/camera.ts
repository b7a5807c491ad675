import type { Point } from '../game';
import type { Layout } from './layout';

/** The most pixels that a cell is ever given. */
const LARGEST_CELL = 72;
const MARGIN = 10;

/** What the player has asked to see. At zoom 1 the whole map fits. */
export interface Camera {
  readonly zoom: number;
  /** The spot of the map in the middle of the window. */
  readonly focus: Point;
}

export const WHOLE_MAP: Camera = { zoom: 1, focus: { x: 0, y: 0 } };

/** A camera fitted to a window: a spot of the map is at `left + x * scale`, `top + y * scale`. */
export interface Viewport extends Camera {
  readonly layout: Layout;
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  readonly left: number;
  readonly top: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function viewportOf(
  layout: Layout,
  width: number,
  height: number,
  camera: Camera,
): Viewport {
  const room = (side: number): number => Math.max(1, side - 2 * MARGIN);
  const fit = Math.min(room(width) / layout.width, room(height) / layout.height, LARGEST_CELL);
  const zoom = clamp(camera.zoom, 1, LARGEST_CELL / fit);
  const scale = fit * zoom;
  const keepInSight = (at: number, extent: number, side: number): number => {
    const half = Math.min(extent, room(side) / scale) / 2;
    return clamp(at, half, extent - half);
  };
  const x = keepInSight(camera.focus.x, layout.width, width);
  const y = keepInSight(camera.focus.y, layout.height, height);
  const [left, top] = [width / 2 - x * scale, height / 2 - y * scale];
  return { layout, width, height, zoom, focus: { x, y }, scale, left, top };
}

export function toSpot({ left, top, scale }: Viewport, pixel: Point): Point {
  return { x: (pixel.x - left) / scale, y: (pixel.y - top) / scale };
}

export function toPixel({ layout, left, top, scale }: Viewport, cell: Point): Point {
  const { x, y } = layout.centre(cell);
  return { x: left + x * scale, y: top + y * scale };
}

/** Zooms by a factor, and carries what was under one pixel to another. */
export function steer(view: Viewport, factor: number, from?: Point, to = from): Camera {
  const { zoom, scale } = viewportOf(view.layout, view.width, view.height, {
    ...view,
    zoom: view.zoom * factor,
  });
  if (!from || !to) return { zoom, focus: view.focus };
  const { x, y } = toSpot(view, from);
  return {
    zoom,
    focus: { x: x + (view.width / 2 - to.x) / scale, y: y + (view.height / 2 - to.y) / scale },
  };
}

/** The columns and rows that are in the window; the ends are exclusive. */
export function visibleCells(view: Viewport): Record<'x0' | 'x1' | 'y0' | 'y1', number> {
  const { step, columns, rows } = view.layout;
  const from = toSpot(view, { x: 0, y: 0 });
  const to = toSpot(view, { x: view.width, y: view.height });
  return {
    x0: clamp(Math.floor(from.x / step.x) - 1, 0, columns),
    x1: clamp(Math.ceil(to.x / step.x) + 1, 0, columns),
    y0: clamp(Math.floor(from.y / step.y) - 1, 0, rows),
    y1: clamp(Math.ceil(to.y / step.y) + 1, 0, rows),
  };
}
