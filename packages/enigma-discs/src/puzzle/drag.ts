import { codedError, quote, requireOptions } from '#internal';
import { angleAbout, centreOf, distance, MIDLINE, type Point } from './plane';
import { type Disc, type Turn, turnBy } from './turns';

/** What a drag means so far. */
export interface Drag {
  /** The disc on whose side of the midline it started. */
  readonly disc: Disc;
  /** How far the pointer has gone round the disc's centre, clockwise: draw the disc so. */
  readonly degrees: number;
  /** The multiple of 60 at which the disc comes to rest if it is let go now. */
  readonly restDegrees: number;
  /** The turn to play if it is let go now. Absent if the disc falls back or has gone full circle. */
  readonly turn?: Turn;
}

/** What `readDrag` takes. */
export interface DragOptions {
  /** A shorter drag is no turn. In the puzzle's units; default 10. */
  readonly minLength?: number;
  /** The last reading of the same drag, which lets it go on past half a circle. */
  readonly previous?: Drag;
}

/** A drag along a radius has no direction; rounding must not give it one. */
const NO_ANGLE = 1e-6;

function requirePoint(name: string, point: Point): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point?.y)) return;
  throw codedError('invalid-option', `${name} must be { x, y } with finite numbers.`, { name });
}

/**
 * Reads a drag from where it started to where the pointer is. One that is long enough means the
 * nearest number of clicks, and at least one.
 */
export function readDrag(from: Point, to: Point, options: DragOptions = {}): Drag {
  const { minLength = 10, previous } = requireOptions(options, { minLength: true, previous: true });
  requirePoint('from', from);
  requirePoint('to', to);
  if (typeof minLength !== 'number' || !(minLength >= 0)) {
    const message = `minLength must be 0 or more, not ${quote(minLength)}.`;
    throw codedError('invalid-option', message, { name: 'minLength' });
  }
  if (previous && !Number.isFinite(previous.degrees)) {
    const message = 'previous must be an earlier result of readDrag.';
    throw codedError('invalid-option', message, { name: 'previous' });
  }
  const disc = from.y < MIDLINE ? 'U' : 'D';
  const angle = angleAbout(centreOf(disc), from, to);
  const circles = Math.round(((previous?.degrees ?? angle) - angle) / 360);
  const degrees = angle + 360 * circles + 0;
  if (distance(from, to) < minLength || Math.abs(angle) < NO_ANGLE) {
    return { disc, degrees, restDegrees: 360 * circles + 0 };
  }
  const clicks = Math.sign(degrees) * Math.max(1, Math.round(Math.abs(degrees) / 60));
  const turn = turnBy(disc, clicks);
  return { disc, degrees, restDegrees: 60 * clicks, ...(turn && { turn }) };
}
