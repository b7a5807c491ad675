import { type Answer, UNTOUCHED } from '../search/answer';
import type { Viewport } from './camera';
import { type Colour, css, DETAILED, eachVisible, fillCells, type Pen } from './fill-cells';
import type { Layout } from './layout';

/** A cell has one of this many shades, or the next after them if it is untouched. */
const SHADES = 255;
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
  return `linear-gradient(to right, ${(dark ? LANTERN : SPREAD)
    .filter((_, shade) => shade % 32 === 0)
    .map(css)
    .join(', ')})`;
}

/** The shade of each cell. It is worked out once, and a frame of the replay changes only the palette. */
export function shadesOf({ columns, rows }: Layout, levels?: Float32Array): Uint8Array {
  const shades = new Uint8Array(columns * rows).fill(SHADES);
  if (!levels) return shades;
  for (let cell = 0; cell < levels.length; cell++) {
    if (levels[cell] !== UNTOUCHED) shades[cell] = levels[cell]! * (SHADES - 1);
  }
  return shades;
}

/** The paper, tinted where the search has been by `progress`. */
export function drawSearch(
  pen: Pen,
  view: Viewport,
  shades: Uint8Array,
  { progress, dark }: { progress: number; dark: boolean },
): void {
  const paper = dark ? NIGHT : PAPER;
  const front = progress < 1 && !dark ? progress - FRONT : 1;
  const palette = (dark ? LANTERN : SPREAD).map((colour, shade) => {
    const level = shade / (SHADES - 1);
    if (level > progress) return paper;
    return level > front ? FRONT_COLOUR : colour;
  });
  fillCells(pen, view, [...palette, paper], shades);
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
