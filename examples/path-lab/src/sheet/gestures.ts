// A gesture drafts one edit, which grows as the pointer moves and is played when it lifts.
import type { Point } from '../game';
import { checkPlace, type Edit } from './editing';
import {
  FOREST,
  groundAt,
  kindOfMarker,
  markerAt,
  markersOf,
  OPEN,
  type Sheet,
  samePoint,
  WALL,
  WATER,
  widthOf,
} from './sheet';

export const TOOLS = [
  'wall',
  'forest',
  'water',
  'erase',
  'portal',
  'start',
  'goal',
  'pan',
] as const;
export type Tool = (typeof TOOLS)[number];

export const PAINTS = { wall: WALL, forest: FOREST, water: WATER, erase: OPEN } as const;

export interface Gesture {
  readonly edit: Edit;
  readonly last: Point;
  /** The side of the brush, in cells. */
  readonly brush: number;
  /** Played instead if the pointer never leaves its first cell. */
  readonly onTap?: Edit;
}

/** The cells under a square brush that moves in a line, with no diagonal gaps to slip through. */
function sweep(sheet: Sheet, from: Point, to: Point, brush: number): number[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells: number[] = [];
  for (let i = 0, j = 0; i <= across && j <= down; ) {
    const left = from.x + i * Math.sign(to.x - from.x) - (brush >> 1);
    const top = from.y + j * Math.sign(to.y - from.y) - (brush >> 1);
    for (let y = top; y < top + brush; y++) {
      for (let x = left; x < left + brush; x++) {
        if (groundAt(sheet, { x, y })) cells.push(y * widthOf(sheet) + x);
      }
    }
    if ((i + 0.5) * down < (j + 0.5) * across) i++;
    else j++;
  }
  return cells;
}

function firstEdit(sheet: Sheet, tool: Tool, cell: Point, brush: number): Edit | undefined {
  if (tool === 'pan') return undefined;
  if (tool === 'start') return { type: 'move', marker: 0, to: cell };
  if (tool === 'goal') return { type: 'add-goal', at: cell };
  if (tool === 'portal') return { type: 'add-portal', from: cell, to: cell };
  return { type: 'paint', ground: PAINTS[tool], cells: sweep(sheet, cell, cell, brush) };
}

/** A marker is picked up with any tool, and a tap removes it with its own tool or the eraser. */
export function beginGesture(
  sheet: Sheet,
  tool: Tool,
  cell: Point,
  brush: number,
): Gesture | undefined {
  const marker = markerAt(sheet, cell);
  if (marker >= 0) {
    const removes = marker > 0 && (tool === 'erase' || tool === kindOfMarker(sheet, marker));
    const edit: Edit = { type: 'move', marker, to: markersOf(sheet)[marker]! };
    return { edit, last: cell, brush, onTap: removes ? { type: 'remove', marker } : undefined };
  }
  const edit = groundAt(sheet, cell) && firstEdit(sheet, tool, cell, brush);
  if (!edit) return undefined;
  // Tapping ground with its own brush clears it.
  const clears = edit.type === 'paint' && brush === 1 && groundAt(sheet, cell) === edit.ground;
  return { edit, last: cell, brush, onTap: clears ? { ...edit, ground: OPEN } : undefined };
}

/** A marker that is dragged over a wall waits on the last cell where it could stand. */
export function extendGesture(sheet: Sheet, gesture: Gesture, cell: Point): Gesture {
  const { edit, last, brush } = gesture;
  if (samePoint(cell, last)) return gesture;
  const to = (next: Edit): Gesture => ({ edit: next, last: cell, brush });
  if (edit.type === 'paint') {
    return to({
      ...edit,
      cells: [...new Set([...edit.cells, ...sweep(sheet, last, cell, brush)])],
    });
  }
  if (edit.type === 'remove' || checkPlace(sheet, cell, 'marker' in edit ? edit.marker : -1)) {
    return to(edit);
  }
  return to(edit.type === 'add-goal' ? { ...edit, at: cell } : { ...edit, to: cell });
}

/** Whether this is a portal that still needs its second end. */
export function awaitsExit({ edit }: Gesture): boolean {
  return edit.type === 'add-portal' && samePoint(edit.from, edit.to);
}
