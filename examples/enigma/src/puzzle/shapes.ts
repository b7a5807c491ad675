import { createGeometry, type Edge, type Geometry, type Point } from '../game';

export const geometry: Geometry = createGeometry({ frameWidth: 11 });

const at = ({ x, y }: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

export function pathOf(outline: readonly Edge[]): string {
  const edges = outline.map((edge) =>
    edge.type === 'line'
      ? `L${at(edge.to)}`
      : `A${edge.radius} ${edge.radius} 0 0 ${Number(edge.clockwise)} ${at(edge.to)}`,
  );
  return `M${at(outline[0]!.from)}${edges.join('')}Z`;
}

/** Puts a symbol at `centre`, pointing away from `origin`, so that it turns with its piece. */
function facing(centre: Point, origin: Point): string {
  const degrees = (Math.atan2(centre.x - origin.x, origin.y - centre.y) * 180) / Math.PI;
  return `translate(${at(centre)}) rotate(${degrees.toFixed(1)})`;
}

export interface Patch {
  readonly path: string;
  readonly symbolAt: string;
}

export const pieceOf = (sticker: number): Geometry['pieces'][number] =>
  geometry.pieces.find(({ stickers }) => stickers.includes(sticker))!;

export const stickerPatches: readonly Patch[] = geometry.stickers.map((shape, sticker) => ({
  path: pathOf(shape.outline),
  symbolAt: facing(shape.centre, pieceOf(sticker).centre),
}));

export const framePatches: readonly (Patch & { sticker: number })[] = geometry.frame.map(
  ({ outline, centre, sticker }) => ({
    path: pathOf(outline),
    symbolAt: facing(centre, pieceOf(sticker).centre),
    sticker,
  }),
);

export const piecePaths: readonly { path: string; stickers: readonly number[] }[] =
  geometry.pieces.map(({ outline, stickers }) => ({ path: pathOf(outline), stickers }));

const RIM = 4;

/** The box round the puzzle, upright or lying on its side with U at the left. */
export function boxOf(sideways: boolean): Geometry['bounds'] {
  const { x, y, width, height } = geometry.bounds;
  const box = { x: x - RIM, y: y - RIM, width: width + 2 * RIM, height: height + 2 * RIM };
  return sideways ? { x: box.y, y: -box.x - box.width, width: box.height, height: box.width } : box;
}
