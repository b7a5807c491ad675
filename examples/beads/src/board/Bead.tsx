export type BeadKind = 'red' | 'blue' | 'plain' | 'broken';

/** Where the light gathers, the body and the rim of each kind of glass. */
const GLASS: Record<BeadKind, readonly [string, string, string]> = {
  red: ['#ffb199', '#e11d36', '#57040f'],
  blue: ['#a6ecff', '#1c62e6', '#08195c'],
  plain: ['#f4fff4', '#7fcbb0', '#1b574f'],
  broken: ['#b9b8b2', '#74777a', '#2a2c30'],
};

/** The gradients that all beads share. */
export function Glass() {
  return (
    <svg className="glass" aria-hidden="true">
      {Object.entries(GLASS).map(([kind, [glow, body, rim]]) => (
        <radialGradient key={kind} id={`glass-${kind}`} r=".56" fx=".66" fy=".82">
          <stop stopColor={glow} />
          <stop offset=".52" stopColor={body} />
          <stop offset="1" stopColor={rim} />
        </radialGradient>
      ))}
      <linearGradient id="glass-shine" x2="0" y2="1">
        <stop stopColor="#fff" stopOpacity=".85" />
        <stop offset="1" stopColor="#fff" stopOpacity="0" />
      </linearGradient>
      <radialGradient id="glass-shadow">
        <stop offset=".6" stopOpacity=".55" />
        <stop offset="1" stopOpacity="0" />
      </radialGradient>
    </svg>
  );
}

/** The sign that tells red from blue without their colours. */
export function Sign({ kind }: { kind: BeadKind }) {
  if (kind === 'red') return <path d="M50 35 63 52 50 69 37 52Z" fill="currentColor" />;
  if (kind !== 'blue') return null;
  return <circle cx="50" cy="52" r="12" fill="none" stroke="currentColor" strokeWidth="6" />;
}

const CRACKS =
  'M57 46 66 31 64 15M57 46 72 53 87 48M57 46 52 63 59 73 54 88M57 46 39 48 30 40 14 44M39 48 33 63 22 73M57 46 46 32 44 21M72 53 75 68M52 63 43 70';

/** A glass bead. `twist` turns the swirl inside it, so that no two look the same. */
export function Bead({ kind, twist }: { kind: BeadKind; twist: number }) {
  const turn = `rotate(${twist * 137} 50 50)`;
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="54" cy="58" rx="44" ry="42" fill="url(#glass-shadow)" />
      <circle cx="50" cy="50" r="39" fill={`url(#glass-${kind})`} />
      {kind === 'plain' && (
        <g transform={turn}>
          <path d="M17 56C32 22 60 76 83 42 68 90 36 40 17 56Z" fill="#fff" opacity=".3" />
          <path d="M17 56C36 40 68 90 83 42 72 96 38 50 17 56Z" fill="#0b6b66" opacity=".28" />
          <circle cx="58" cy="30" r="2" fill="none" stroke="#fff" strokeWidth=".7" opacity=".6" />
          <circle cx="40" cy="72" r="1.2" fill="#fff" opacity=".55" />
        </g>
      )}
      <g color="#fff" opacity=".88">
        <Sign kind={kind} />
      </g>
      {kind === 'broken' ? (
        <g transform={turn} fill="none" strokeLinejoin="round">
          <path d={CRACKS} stroke="#fff" strokeWidth="1.4" transform="translate(1.2 1.2)" />
          <path d={CRACKS} stroke="#15171a" strokeWidth="2" />
          <path d="M57 46 66 31 72 53Z" fill="#15171a" opacity=".5" />
        </g>
      ) : (
        <g transform="rotate(-28 50 50)">
          <ellipse cx="50" cy="29" rx="22" ry="15" fill="url(#glass-shine)" />
          <ellipse cx="46" cy="22" rx="7" ry="3.4" fill="#fff" />
          <path d="M28 76Q50 95 72 76 50 89 28 76Z" fill="#fff" opacity=".55" />
        </g>
      )}
    </svg>
  );
}
