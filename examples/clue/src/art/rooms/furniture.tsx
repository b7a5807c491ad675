import type { ReactNode } from 'react';

// Furniture seen from above. A square of the board is 20 units wide.
export const OAK = '#7b4a26';
export const WALNUT = '#472815';
export const GILT = '#dcb25a';
export const LINEN = '#f6eedb';

interface Spot {
  x: number;
  y: number;
  /** Degrees clockwise. Unturned, a seat faces down the board. */
  turn?: number;
}

interface Area {
  x: number;
  y: number;
  w: number;
  h: number;
}

export function At({ x, y, turn = 0, children }: Spot & { children: ReactNode }): ReactNode {
  return <g transform={`translate(${x} ${y}) rotate(${turn})`}>{children}</g>;
}

/** A piece that stands on the floor, with its shadow. */
export function Block({
  x,
  y,
  w,
  h,
  fill,
  round = 1,
}: Area & { fill: string; round?: number }): ReactNode {
  return (
    <>
      <rect x={x + 1} y={y + 1.6} width={w} height={h} rx={round} fill="#0006" />
      <rect
        x={x}
        y={y}
        width={w}
        height={h}
        rx={round}
        fill={fill}
        stroke="#0007"
        strokeWidth=".6"
      />
    </>
  );
}

export function Rug({ x, y, w, h, fill }: Area & { fill: string }): ReactNode {
  return (
    <g fill="none" stroke={GILT}>
      <rect x={x} y={y} width={w} height={h} rx="1" fill={fill} stroke="#0005" />
      <rect x={x + 2} y={y + 2} width={w - 4} height={h - 4} strokeWidth=".7" />
      <rect
        x={x + 5}
        y={y + 5}
        width={w - 10}
        height={h - 10}
        strokeWidth="2"
        strokeDasharray="2 2.5"
        opacity=".55"
      />
      <path
        d={`M${x + w / 2} ${y + 10}L${x + w - 10} ${y + h / 2} ${x + w / 2} ${y + h - 10} ${x + 10} ${y + h / 2}z`}
        opacity=".4"
      />
    </g>
  );
}

/** An armchair, or with more `places` a sofa. */
export function Seat({
  fill,
  places = 1,
  ...spot
}: Spot & { fill: string; places?: number }): ReactNode {
  const half = places * 5 + 3;
  return (
    <At {...spot}>
      <Block x={-half} y={-7} w={half * 2} h={14} round={4} fill={fill} />
      {Array.from({ length: places }, (_, place) => 3.4 - half + place * 10).map((x) => (
        <rect
          key={x}
          x={x}
          y="-3"
          width="9.2"
          height="10.5"
          rx="2"
          fill="#fff3"
          stroke="#0005"
          strokeWidth=".6"
        />
      ))}
    </At>
  );
}

export function Chair({ fill, ...spot }: Spot & { fill: string }): ReactNode {
  return (
    <At {...spot}>
      <Block x={-4} y={-4} w={8} h={8} round={2} fill={fill} />
      <path
        d="M-4.5-3q4.5-3 9 0"
        fill="none"
        stroke={WALNUT}
        strokeWidth="2"
        strokeLinecap="round"
      />
    </At>
  );
}

export function Lamp({ x, y, fill = '#ffe7a6' }: Spot & { fill?: string }): ReactNode {
  return (
    <At x={x} y={y}>
      <circle r="26" fill="url(#lamplight)" />
      <circle r="4" fill={fill} stroke="#8a6420" strokeWidth=".7" />
      <circle r="1.4" fill="#fffbe8" />
    </At>
  );
}

export function Plant({
  x,
  y,
  size = 1,
  bloom,
}: Spot & { size?: number; bloom?: string }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size}) rotate(${x * 7})`}>
      <circle r="4.5" fill="#a4532f" stroke="#0006" />
      <path
        d="M0 0q-4-5 0-10 4 5 0 10 5-4 10 0-5 4-10 0 4 5 0 10-4-5 0-10-5 4-10 0 5-4 10 0"
        fill="#27663a"
      />
      <path
        d="M0 0q0-6 6-6 0 6-6 6 6 0 6 6-6 0-6-6 0 6-6 6 0-6 6-6-6 0-6-6 6 0 6 6"
        fill="#55a353"
      />
      {bloom && (
        <path d="M-3-2h0M3-3h0M1 3h0" stroke={bloom} strokeWidth="3.6" strokeLinecap="round" />
      )}
    </g>
  );
}

const SPINES = [
  ['#a8352f', '2 5 3 7'],
  ['#2f6388', '0 2.4 2 6.4 2.4 6'],
  ['#d9b561', '0 4.8 1.6 6.6'],
  ['#3f7d4e', '0 14 2.4 6.6'],
];

export function Shelf({ length, ...spot }: Spot & { length: number }): ReactNode {
  return (
    <At {...spot}>
      <Block x={0} y={0} w={length} h={9} fill={WALNUT} />
      {SPINES.map(([colour, dashes]) => (
        <path
          key={colour}
          d={`M1.5 4.8H${length - 1.5}`}
          stroke={colour}
          strokeWidth="6"
          strokeDasharray={dashes}
        />
      ))}
    </At>
  );
}

export function Fireplace(spot: Spot): ReactNode {
  return (
    <At {...spot}>
      <circle cy="8" r="34" fill="url(#lamplight)" />
      <Block x={-16} y={0} w={32} h={11} fill="#bdb3a1" />
      <path d="M-10 11V3h20v8z" fill="#1c100b" />
      <path d="M-7 11q-1-5 2-6l2 3 3-5 3 5 2-3q3 1 2 6z" fill="#f2782a" />
      <path d="M-3 11l3-5 3 5z" fill="#ffdc6b" />
    </At>
  );
}

/** The steps down to a secret passage. */
export function Trapdoor(spot: Spot): ReactNode {
  return (
    <At {...spot}>
      <rect x="-7" y="-7" width="14" height="14" fill="#0c0808" stroke={GILT} />
      {[0, 1, 2, 3].map((step) => (
        <rect
          key={step}
          x="-6"
          y={step * 3 - 6}
          width="12"
          height="2.3"
          fill="#b9a88a"
          opacity={0.9 - step * 0.22}
        />
      ))}
    </At>
  );
}
