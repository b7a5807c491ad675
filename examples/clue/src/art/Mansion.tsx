import { memo, type ReactNode } from 'react';
import { classicBoard, type Door } from '../game';
import { useNames } from '../text/names';
import { COLUMNS, PLANS, pointsOf, ROWS, UNIT } from './floor-plan';
import { colourOf } from './Picture';
import { drawingOf } from './Sprite';

export const VIEW_BOX = `0 0 ${COLUMNS * UNIT} ${ROWS * UNIT}`;

const CORRIDOR = classicBoard.rows
  .flatMap((row, y) =>
    [...row].map((square, x) => (square === '.' ? `M${x * UNIT} ${y * UNIT}h20v20h-20z` : '')),
  )
  .join('');

/** Puts the origin in the middle of a doorway, with the corridor below it. */
export function doorway({ inside, outside }: Door): string {
  const x = ((inside.x + outside.x + 1) * UNIT) / 2;
  const y = ((inside.y + outside.y + 1) * UNIT) / 2;
  const turn = (Math.atan2(inside.x - outside.x, outside.y - inside.y) * 180) / Math.PI;
  return `translate(${x} ${y}) rotate(${turn})`;
}

function Cellar(): ReactNode {
  return (
    <g>
      <rect
        x="180"
        y="160"
        width="100"
        height="140"
        fill="#120c12"
        stroke="#2a1a14"
        strokeWidth="4"
      />
      {[0, 1, 2, 3, 4, 5, 6, 7, 8].map((step) => (
        <rect
          key={step}
          x={186 + step * 2}
          y={282 - step * 13}
          width={88 - step * 4}
          height="11"
          fill="#8b7f76"
          opacity={0.7 - step * 0.075}
        />
      ))}
      <g transform="translate(230 240) rotate(-8)">
        <circle r="48" fill="url(#lamplight)" opacity=".6" />
        <rect x="-31" y="-19" width="66" height="44" rx="2" fill="#0008" />
        <rect x="-33" y="-22" width="66" height="44" rx="2" fill="#dcbf85" />
        <path d="M-33 22l25-22M33 22L8 0" stroke="#a8884e" />
        <path d="M-33-22L0 6l33-28z" fill="#ead3a0" stroke="#a8884e" />
        <circle cy="4" r="9" fill="#9c1f2e" stroke="#741320" strokeWidth="2" />
        <path
          d="M-2.6 1.5c0-4 5.6-4 5.6-.4C3 3.5 0 3.4 0 6M0 8.8v.1"
          fill="none"
          stroke="#f0cf82"
          strokeWidth="1.5"
          strokeLinecap="round"
        />
      </g>
    </g>
  );
}

/** The house with nobody in it. */
export const Mansion = memo(function Mansion({
  labelled = true,
}: {
  labelled?: boolean;
}): ReactNode {
  const names = useNames();
  return (
    <svg className="mansion" viewBox={VIEW_BOX} aria-hidden="true">
      <path d={CORRIDOR} stroke="#2a1a14" strokeWidth="6" />
      <path d={CORRIDOR} fill="url(#corridor)" />
      {classicBoard.suspects.map(({ name, start }) => (
        <circle
          key={name}
          cx={(start.x + 0.5) * UNIT}
          cy={(start.y + 0.5) * UNIT}
          r="6"
          fill="none"
          stroke={colourOf(name)}
          strokeWidth="3"
        />
      ))}
      <Cellar />
      {[...PLANS].map(([room, { outline }]) => (
        <g key={room}>
          <use href={drawingOf(room)} />
          <polygon
            points={pointsOf(outline)}
            fill="url(#gloom)"
            stroke="#24140f"
            strokeWidth="4.5"
          />
          <polygon points={pointsOf(outline)} fill="none" stroke="#8b6a45" />
        </g>
      ))}
      {classicBoard.rooms.flatMap(({ doors }) =>
        doors.map(doorway).map((transform) => (
          <g key={transform} transform={transform}>
            <path d="M-8 2h16l2 13h-20z" fill="#fff0b8" opacity=".4" />
            <rect x="-8" y="-3" width="16" height="6" fill="#ecd08c" />
            <path d="M-8-3l5-11" stroke="#3b2013" strokeWidth="2.4" strokeLinecap="round" />
            <path d="M-9-4v8M9-4v8" stroke="#24140f" strokeWidth="2.4" />
          </g>
        )),
      )}
      {labelled &&
        [...PLANS].map(([room, { label }]) => (
          <text key={room} x={label[0] * UNIT} y={label[1] * UNIT}>
            {names.card(room)}
          </text>
        ))}
    </svg>
  );
});
