import { codedError, quote, requireOptions } from '#internal';
import { type LevelOptions, levelOf } from './levels';
import {
  centreOf,
  DEGREES,
  type Edge,
  MIDLINE,
  outline,
  type Point,
  polar,
  RADIUS,
  SPACING,
} from './plane';
import { BONE_STICKERS, LAST_UPPER_PLACE, STONE_STICKERS, tipSlot } from './stickers';
import type { Disc } from './turns';

/** An area that belongs to the place of one piece. */
export interface Shape {
  readonly kind: 'stone' | 'bone';
  readonly place: number;
  /** Closed: each edge starts where the one before it ends. */
  readonly outline: readonly Edge[];
  /** A point well inside, for a symbol. */
  readonly centre: Point;
}

/** The whole place of a piece. */
export interface PieceShape extends Shape {
  readonly stickers: readonly number[];
}

/** The part of the frame beside a piece on the rim. */
export interface FrameShape extends Shape {
  /** The sticker whose colour, in the solved puzzle, it takes. */
  readonly sticker: number;
}

/** A disc, and what turns with it. */
export interface DiscShape {
  readonly centre: Point;
  readonly radius: number;
  /** The 30 stickers that it carries. Eight of them are on both discs. */
  readonly stickers: readonly number[];
  /** The six-pointed middle, which belongs to no piece. */
  readonly hub: readonly Edge[];
}

/** All that is needed to draw the puzzle. */
export interface Geometry {
  /** The smallest box round the frame. */
  readonly bounds: Point & { readonly width: number; readonly height: number };
  readonly discs: Readonly<Record<Disc, DiscShape>>;
  /** The 52 stickers, by number. */
  readonly stickers: readonly Shape[];
  /** The ten stones and then the eleven bones. */
  readonly pieces: readonly PieceShape[];
  /** The 18 parts: those of the stones, then those of the bones. */
  readonly frame: readonly FrameShape[];
}

/** What `createGeometry` takes. */
export interface GeometryOptions {
  /** Above 0 and up to 30. Default 12. */
  readonly frameWidth?: number;
}

/** A place, and the way it lies from the centre of its disc. */
interface Seat {
  readonly kind: 'stone' | 'bone';
  readonly place: number;
  readonly stickers: readonly number[];
  readonly discs: readonly Disc[];
  readonly hub: Point;
  readonly angle: number;
}

const WIDEST_FRAME = 30;
/** A stone lies amid three centres of circles. */
const STONE_DISTANCE = SPACING / Math.sqrt(3);
/** From a stone's centre to its corners. */
const CORNER = Math.sqrt(RADIUS ** 2 - (SPACING / 2) ** 2) - STONE_DISTANCE / 2;
/** Half the angle that a stone takes up on the rim. A bone takes the rest of 60°. */
const STONE_SPREAD = Math.acos(SPACING / 2 / RADIUS) * DEGREES - 30;

function listSeats(): Seat[] {
  const seat = (kind: Seat['kind'], stickers: readonly number[], place: number): Seat => {
    const upper = place <= LAST_UPPER_PLACE;
    const shared = place === LAST_UPPER_PLACE || (kind === 'stone' && place === 4);
    const disc = upper ? 'U' : 'D';
    const steps = upper ? place : LAST_UPPER_PLACE + 1 - place;
    const angle = 180 + 60 * steps + (kind === 'stone' ? 0 : upper ? -30 : 30);
    const discs: Disc[] = shared ? ['U', 'D'] : [disc];
    return { kind, place, stickers, discs, hub: centreOf(disc), angle };
  };
  return [
    ...STONE_STICKERS.map((stickers, place) => seat('stone', stickers, place)),
    ...BONE_STICKERS.map((stickers, place) => seat('bone', stickers, place)),
  ];
}

type Area = Pick<Shape, 'outline' | 'centre'>;

/** A stone's whole area, and then that of each sticker. */
function cutStone({ place, hub, angle }: Seat): Area[] {
  const centre = polar(hub, STONE_DISTANCE, angle);
  const ways = [0, 1, 2].map((slot) => angle + 180 + 120 * (slot - tipSlot(place)));
  const corner = (way: number): Point => polar(centre, CORNER, way);
  const middle = (way: number): Point => polar(centre, RADIUS - STONE_DISTANCE, way);
  const circleBehind = (way: number): Point => polar(centre, -STONE_DISTANCE, way);
  const whole = outline(...ways.map((way) => [corner(way), circleBehind(way + 60)] as const));
  const stickers = ways.map((way) => ({
    centre: polar(centre, CORNER / 2, way),
    outline: outline(
      [centre],
      [middle(way - 60), circleBehind(way - 60)],
      [corner(way), circleBehind(way + 60)],
      [middle(way + 60)],
    ),
  }));
  return [{ centre, outline: whole }, ...stickers];
}

/** A bone's whole area, and then that of each sticker. */
function cutBone({ place, hub, angle }: Seat): Area[] {
  const centre = polar(hub, SPACING / 2, angle);
  const reach = (SPACING * Math.sqrt(3)) / 2;
  const half = (way: number) => {
    const end = polar(centre, -SPACING / 2, way);
    const corner = (side: number): Point => polar(end, RADIUS, way + side * (30 - STONE_SPREAD));
    const waist = (side: number): Point => polar(centre, reach - RADIUS, way + side * 90);
    const flank = (side: number): Point => polar(centre, reach, way + side * 90);
    const tip = [
      [corner(-1), end],
      [corner(1), flank(1)],
    ] as const;
    const edges = outline([waist(-1), flank(-1)], ...tip, [waist(1)]);
    return { tip, area: { centre: polar(centre, CORNER / 2, way), outline: edges } };
  };
  const first = place <= LAST_UPPER_PLACE ? angle : angle + 180;
  const [one, other] = [half(first), half(first + 180)];
  return [{ centre, outline: outline(...one.tip, ...other.tip) }, one.area, other.area];
}

function rimSticker({ kind, place, stickers }: Seat): number {
  return stickers[kind === 'bone' && place > LAST_UPPER_PLACE ? 1 : 0]!;
}

function rimSeats(): Seat[] {
  return listSeats().filter(({ discs }) => discs.length === 1);
}

function cutFrame(seat: Seat, width: number): FrameShape {
  const { kind, place, hub, angle } = seat;
  const spread = kind === 'stone' ? STONE_SPREAD : 30 - STONE_SPREAD;
  const outer = RADIUS + width;
  /** Where the two rings meet, the midline cuts a part short. */
  const outside = (way: number): Point => {
    const point = polar(hub, outer, way);
    if ((point.y - MIDLINE) * (hub.y - MIDLINE) >= 0) return point;
    const across = Math.sqrt(outer ** 2 - (SPACING / 2) ** 2);
    return { x: hub.x + Math.sign(point.x - hub.x) * across, y: MIDLINE };
  };
  const [before, after] = [outside(angle - spread), outside(angle + spread)];
  const lean = before.y === MIDLINE ? 1 : after.y === MIDLINE ? -1 : 0;
  return {
    kind,
    place,
    sticker: rimSticker(seat),
    centre: polar(hub, RADIUS + width / 2, angle + (lean * width) / 8),
    outline: outline(
      [polar(hub, RADIUS, angle - spread)],
      [before, hub],
      [after],
      [polar(hub, RADIUS, angle + spread), hub],
    ),
  };
}

function cutDisc(disc: Disc, seats: readonly Seat[]): DiscShape {
  const centre = centreOf(disc);
  const corners = [0, 60, 120, 180, 240, 300].map(
    (way) =>
      [polar(centre, STONE_DISTANCE - CORNER, way), polar(centre, SPACING, way + 30)] as const,
  );
  const carried = seats.filter(({ discs }) => discs.includes(disc));
  return {
    centre,
    radius: RADIUS,
    stickers: carried.flatMap(({ stickers }) => stickers).sort((a, b) => a - b),
    hub: outline(...corners),
  };
}

/** The shapes of the stickers, pieces, discs and frame, as plain numbers. */
export function createGeometry(options: GeometryOptions = {}): Geometry {
  const { frameWidth = 12 } = requireOptions(options, { frameWidth: true });
  if (typeof frameWidth !== 'number' || !(frameWidth > 0 && frameWidth <= WIDEST_FRAME)) {
    const message = `frameWidth must be above 0 and at most ${WIDEST_FRAME}, not ${quote(frameWidth)}.`;
    throw codedError('invalid-option', message, { name: 'frameWidth' });
  }
  const seats = listSeats();
  const stickers: Shape[] = [];
  const pieces = seats.map((seat) => {
    const { kind, place } = seat;
    const [whole, ...parts] = kind === 'stone' ? cutStone(seat) : cutBone(seat);
    parts.forEach((part, slot) => {
      stickers[seat.stickers[slot]!] = { kind, place, ...part };
    });
    return { kind, place, stickers: [...seat.stickers], ...whole! };
  });
  const outer = RADIUS + frameWidth;
  const { x, y } = centreOf('U');
  return {
    bounds: { x: x - outer, y: y - outer, width: 2 * outer, height: 2 * outer + SPACING },
    discs: { U: cutDisc('U', seats), D: cutDisc('D', seats) },
    stickers,
    pieces,
    frame: rimSeats().map((seat) => cutFrame(seat, frameWidth)),
  };
}

/** The colour number of each part of the frame: that of the piece which belongs beside it. */
export function frameColours(options: LevelOptions = {}): number[] {
  const { colours } = levelOf(options);
  return rimSeats().map((seat) => colours[rimSticker(seat)]!);
}
