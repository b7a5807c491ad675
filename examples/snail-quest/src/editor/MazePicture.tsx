import type { ReactNode } from 'react';
import { glassStrokes } from '../art/glass';
import { PICTURES, type PictureName } from '../art/Picture';
import { SQUID_SYMBOLS } from '../rules/level';
import { widthOf } from './edits';

export const PICTURE_OF: Readonly<Record<string, PictureName | undefined>> = {
  ...SQUID_SYMBOLS,
  S: 'snail',
  o: 'pearl',
  '*': 'starfish',
};

function thingAt(symbol: string, x: number, y: number): ReactNode {
  if (symbol === '.' || symbol === '1') return undefined;
  const picture = PICTURE_OF[symbol];
  const key = `${x} ${y}`;
  if (picture) return <image key={key} href={PICTURES[picture]} x={x} y={y} width="1" height="1" />;
  return (
    <text key={key} x={x + 0.5} y={y + 0.75}>
      ?
    </text>
  );
}

/** A still picture of a level's rows. Its children are drawn on top, one unit to a cell. */
export function MazePicture({
  rows,
  children,
}: {
  rows: readonly string[];
  children?: ReactNode;
}): ReactNode {
  return (
    <svg
      className="maze-picture"
      viewBox={`0 0 ${widthOf(rows)} ${rows.length}`}
      aria-hidden="true"
    >
      {glassStrokes(rows.map((row) => row.replace(/[^1]/gu, '.'))).map(
        ({ path, colour, width, shift }) => (
          <path
            key={colour}
            d={path}
            stroke={colour}
            strokeWidth={width}
            transform={`translate(${shift} ${shift})`}
          />
        ),
      )}
      {rows.flatMap((row, y) => [...row].map((symbol, x) => thingAt(symbol, x, y)))}
      {children}
    </svg>
  );
}
