import { useStore } from 'example-shell';
import type { ComponentProps, ReactNode, Ref } from 'react';
import type { Disc } from '../game';
import { settingsStore } from '../play/stores';
import { paintOf } from './palette';
import {
  boxOf,
  framePatches,
  geometry,
  type Patch,
  pathOf,
  piecePaths,
  stickerPatches,
} from './shapes';

function Painted({ patch, colour }: { patch: Patch; colour: number }): ReactNode {
  const { symbols } = useStore(settingsStore);
  const { fill, ink, symbol } = paintOf(colour);
  return (
    <>
      <path className="patch" d={patch.path} fill={fill} />
      {symbols && symbol && (
        <path className="symbol" d={symbol} transform={patch.symbolAt} fill={ink} />
      )}
    </>
  );
}

interface DiscProps {
  disc: Disc;
  /** The stickers that it draws. The disc on top has those that the two share. */
  stickers: readonly number[];
  colours: readonly number[];
  degrees?: number;
  ref?: Ref<SVGGElement>;
}

function DiscFace({ disc, stickers, colours, degrees = 0, ref }: DiscProps): ReactNode {
  const { centre, radius, hub } = geometry.discs[disc];
  const style = { transformOrigin: `${centre.x}px ${centre.y}px`, rotate: `${degrees}deg` };
  return (
    <g ref={ref} data-disc={disc} style={style}>
      <circle className="bed" cx={centre.x} cy={centre.y} r={radius} />
      <path className="hub" d={pathOf(hub)} />
      {stickers.map((sticker) => (
        <Painted key={sticker} patch={stickerPatches[sticker]!} colour={colours[sticker]!} />
      ))}
      {piecePaths
        .filter((piece) => stickers.includes(piece.stickers[0]!))
        .map(({ path }) => (
          <path key={path} className="seam" d={path} />
        ))}
    </g>
  );
}

interface PuzzleProps extends Omit<ComponentProps<'svg'>, 'ref'> {
  label: string;
  colours: readonly number[];
  /** The colours when solved, which the frame shows. */
  goal: readonly number[];
  sideways?: boolean;
  /** The disc on top, and how far it is turned. */
  turning?: Disc;
  degrees?: number;
  discRef?: Ref<SVGGElement>;
  /** The group whose coordinates are the puzzle's own. Children are drawn in it. */
  planeRef?: Ref<SVGGElement>;
}

/** A picture of the puzzle. */
export function Puzzle(props: PuzzleProps): ReactNode {
  const { label, colours, goal, sideways = false, turning = 'U', ...rest } = props;
  const { degrees, discRef, planeRef, children, ...svg } = rest;
  const resting = turning === 'U' ? 'D' : 'U';
  const onTop = geometry.discs[turning].stickers;
  const below = geometry.discs[resting].stickers.filter((sticker) => !onTop.includes(sticker));
  const { x, y, width, height } = boxOf(sideways);
  const discs = Object.entries(geometry.discs);
  return (
    <svg
      className="puzzle"
      viewBox={`${x} ${y} ${width} ${height}`}
      role="img"
      aria-label={label}
      {...svg}
    >
      <g ref={planeRef} transform={sideways ? 'rotate(-90)' : undefined}>
        {discs.map(([disc, { centre }]) => (
          <circle
            key={disc}
            className="case"
            cx={centre.x}
            cy={centre.y}
            r={geometry.bounds.width / 2 + 3}
          />
        ))}
        <g className="rim">
          {framePatches.map((patch) => (
            <Painted key={patch.path} patch={patch} colour={goal[patch.sticker]!} />
          ))}
        </g>
        {discs.map(([disc, { centre, radius }]) => (
          <circle key={disc} className="bed" cx={centre.x} cy={centre.y} r={radius + 1.6} />
        ))}
        <DiscFace disc={resting} stickers={below} colours={colours} />
        <DiscFace
          ref={discRef}
          disc={turning}
          stickers={onTop}
          colours={colours}
          degrees={degrees}
        />
        {discs.map(([disc, { centre }]) => (
          <g
            key={disc}
            className="boss"
            transform={`translate(${centre.x} ${centre.y}) rotate(${sideways ? 90 : 0})`}
          >
            <circle r={12} />
            <text y={4.6}>{disc}</text>
          </g>
        ))}
        {children}
      </g>
    </svg>
  );
}
