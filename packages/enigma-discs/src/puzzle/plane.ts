import type { Disc } from './turns';

/** A point in the puzzle's own units. The y axis points down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A straight edge, or an arc of less than half a circle. */
export type Edge =
  | { readonly type: 'line'; readonly from: Point; readonly to: Point }
  | {
      readonly type: 'arc';
      readonly from: Point;
      readonly to: Point;
      readonly centre: Point;
      readonly radius: number;
      /** As seen, with the y axis down: SVG's sweep flag. */
      readonly clockwise: boolean;
    };

export const RADIUS = 80;
/** From the centre of a disc to that of each circle that cuts it. */
export const SPACING = 100;
export const MIDLINE = 150;
export const DEGREES = 180 / Math.PI;

export function centreOf(disc: Disc): Point {
  return { x: (SPACING * Math.sqrt(3)) / 2, y: MIDLINE + (disc === 'U' ? -SPACING : SPACING) / 2 };
}

/** Angles are in degrees, clockwise from the right. */
export function polar(origin: Point, distance: number, angle: number): Point {
  return {
    x: origin.x + distance * Math.cos(angle / DEGREES),
    y: origin.y + distance * Math.sin(angle / DEGREES),
  };
}

/** The angle from `from` to `to` about `centre`, from −180 to 180: its sign is the cross product's. */
export function angleAbout(centre: Point, from: Point, to: Point): number {
  const [ax, ay, bx, by] = [from.x - centre.x, from.y - centre.y, to.x - centre.x, to.y - centre.y];
  return Math.atan2(ax * by - ay * bx, ax * bx + ay * by + 0) * DEGREES;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** A closed outline. Each corner leads to the next in a line, or in an arc about `about`. */
export function outline(...corners: readonly (readonly [corner: Point, about?: Point])[]): Edge[] {
  return corners.map(([from, centre], n): Edge => {
    const [to] = corners[(n + 1) % corners.length]!;
    if (!centre) return { type: 'line', from, to };
    const radius = Math.round(distance(centre, from) * 1e9) / 1e9;
    return { type: 'arc', from, to, centre, radius, clockwise: angleAbout(centre, from, to) > 0 };
  });
}
