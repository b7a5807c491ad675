import { type Answer, UNTOUCHED } from '../search/answer';
import type { Viewport } from './camera';
import { type Colour, css, DETAILED, eachVisible, fillCells, type Pen } from './fill-cells';

const SHADES = 32;
/** While the search spreads, this share of it is marked as its front. */
const FRONT = 0.03;
const FRONT_COLOUR: Colour = [226, 84, 48, 255];
const PAPER: Colour = [251, 244, 228, 255];
const NIGHT: Colour = [112, 120, 148, 255];
const INK = '#2b1d14';
const LEAST_FOR_NUMBERS = 17;

function ramp(...stops: Colour[]): Colour[] {
  return Array.from({ length: SHADES }, (_, shade) => {
    const at = (shade / SHADES) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(at)]!, stops[Math.floor(at) + 1]!];
    const mix = (i: number): number => Math.round(from[i]! + (to[i]! - from[i]!) * (at % 1));
    return [mix(0), mix(1), mix(2), mix(3)];
  });
}

// From early to late. Each also grows darker, so the order shows without its hues.
const SPREAD = ramp(
  [255, 229, 143, 255],
  [250, 188, 128, 255],
  [236, 152, 152, 255],
  [186, 142, 204, 255],
);
const LANTERN = ramp([255, 248, 205, 255], [255, 224, 138, 255], [226, 178, 112, 255]);

/** The tint as a CSS background, for the key. */
export function tintGradient(dark: boolean): string {
  return `linear-gradient(to right, ${(dark ? LANTERN : SPREAD).map(css).join(', ')})`;
}

/** The paper, tinted where the search has been by `progress`. */
export function drawSearch(
  pen: Pen,
  view: Viewport,
  levels: Float32Array | undefined,
  { progress, dark }: { progress: number; dark: boolean },
): void {
  const { columns } = view.layout;
  const palette = [...(dark ? LANTERN : SPREAD), dark ? NIGHT : PAPER, FRONT_COLOUR];
  const front = progress < 1 && !dark ? progress - FRONT : 1;
  fillCells(pen, view, palette, (x, y) => {
    const level = levels ? levels[y * columns + x]! : UNTOUCHED;
    if (level < 0 || level > progress) return SHADES;
    return level > front ? SHADES + 1 : Math.floor(level * (SHADES - 1));
  });
}

function drawArrows(pen: Pen, view: Viewport, { next, levels }: Answer, progress: number): void {
  const { layout, scale } = view;
  pen.beginPath();
  eachVisible(view, (cell, at) => {
    const index = cell.y * layout.columns + cell.x;
    const to = next![index]!;
    if (to === UNTOUCHED || levels[index]! > progress) return;
    const here = layout.centre(cell);
    const there = layout.centre({ x: to % layout.columns, y: Math.floor(to / layout.columns) });
    const angle = Math.atan2(there.y - here.y, there.x - here.x);
    const [dx, dy] = [Math.cos(angle) * scale * 0.24, Math.sin(angle) * scale * 0.24];
    pen.moveTo(at.x - dx, at.y - dy);
    pen.lineTo(at.x + dx, at.y + dy);
    pen.moveTo(at.x + 0.2 * dx - 0.65 * dy, at.y + 0.2 * dy + 0.65 * dx);
    pen.lineTo(at.x + dx, at.y + dy);
    pen.lineTo(at.x + 0.2 * dx + 0.65 * dy, at.y + 0.2 * dy - 0.65 * dx);
  });
  pen.strokeStyle = INK;
  pen.lineWidth = Math.max(1, scale / 20);
  pen.stroke();
}

/** A flow field's arrows or a range's costs, where cells are large enough to hold them. */
export function drawNotes(pen: Pen, view: Viewport, answer: Answer, progress: number): void {
  const { costs, levels, next } = answer;
  if (next && view.scale >= DETAILED) drawArrows(pen, view, answer, progress);
  if (!costs || view.scale < LEAST_FOR_NUMBERS) return;
  pen.font = `600 ${view.scale * 0.42}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = INK;
  eachVisible(view, ({ x, y }, at) => {
    const index = y * view.layout.columns + x;
    if (costs[index]! <= 0 || levels[index]! > progress) return;
    // Rounded up, it is the least budget that reaches the cell.
    pen.fillText(String(Math.ceil(costs[index]!)), at.x, at.y + 1);
  });
}
