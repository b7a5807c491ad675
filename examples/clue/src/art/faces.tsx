import type { ReactNode } from 'react';

// Each portrait fills 100 × 120 and is drawn over its sitter's colour.
export const INK = '#24140f';
const HEAD = 'M33 46c0-15 7-23 17-23s17 8 17 23c0 15-8 26-17 26S33 61 33 46z';
export const JOWLS = 'M32 46c0-15 7-23 18-23s18 8 18 23c2 17-6 27-18 27S30 63 32 46z';
export const SHOULDERS = 'M6 120c1-24 10-32 34-38h20c24 6 33 14 34 38z';

export function Line({
  d,
  ink = INK,
  width = 1.2,
}: {
  d: string;
  ink?: string;
  width?: number;
}): ReactNode {
  return <path d={d} fill="none" stroke={ink} strokeWidth={width} strokeLinecap="round" />;
}

export function Face({
  skin,
  shade,
  head = HEAD,
}: {
  skin: string;
  shade: string;
  head?: string;
}): ReactNode {
  return (
    <>
      <path d="M42 64h16l2 19-10 9-10-9z" fill={shade} />
      <ellipse cx="32.5" cy="50" rx="3" ry="5" fill={shade} />
      <ellipse cx="67.5" cy="50" rx="3" ry="5" fill={shade} />
      <path d={head} fill={skin} />
      <path d="M60 27c9 9 9 36-6 44 9-12 10-28 6-44z" fill={shade} opacity=".6" />
      <Line d="M51 48l2.4 9q-2.4 1.8-5 .4" ink={shade} width={1.5} />
    </>
  );
}

/** A pair of eyes. `glance` looks aside, and `lid` lowers the upper lids. */
export function Eyes({ glance = 0, lid = 0 }: { glance?: number; lid?: number }): ReactNode {
  return [42.5, 57.5].map((x) => (
    <g key={x} transform={`translate(${x} 48)`}>
      <path d={`M-4 0q4 ${lid - 4.5} 8 0q-4 3.6-8 0z`} fill="#fffaf0" />
      <circle cx={glance} cy="-.1" r="1.7" fill={INK} />
      <Line d={`M-4.4 0q4.4 ${lid - 4.5} 8.8 0`} />
    </g>
  ));
}

export function Pearls({ d }: { d: string }): ReactNode {
  return (
    <path
      d={d}
      fill="none"
      stroke="#fff6e2"
      strokeWidth="3.4"
      strokeLinecap="round"
      strokeDasharray="0 4"
    />
  );
}
