import type { CSSProperties, ReactNode } from 'react';

const BUBBLES: CSSProperties[] = Array.from({ length: 22 }, (_, index) => ({
  left: `${(index * 37 + 4) % 98}%`,
  top: `${(index * 53) % 90}%`,
  width: `${8 + ((index * 11) % 26)}px`,
  animationDuration: `${8 + ((index * 5) % 9)}s`,
  animationDelay: `${-index * 1.7}s`,
}));

const WEEDS = [40, 85, 130, 330, 370, 800, 850, 1070, 1120, 1160];

/** The water behind every screen. Bubbles rise only where nothing else moves. */
export function Sea({ bubbles }: { bubbles: boolean }): ReactNode {
  return (
    <div className="sea" aria-hidden="true">
      <svg viewBox="0 0 1200 260" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <path d="M0 190Q150 140 330 185T700 180 1200 160V260H0Z" fill="#0a3559" />
        {WEEDS.map((x, index) => (
          <path
            key={x}
            d={`M${x} 250q-22-30 0-60t0-60${index % 3 === 1 ? 't0-60' : ''}`}
            stroke={index % 2 ? '#12796f' : '#0e5f68'}
            strokeWidth="15"
          />
        ))}
        <path
          d="M235 245v-70m0 42q-32-2-32-36m32 20q28-2 30-40M960 245v-80m0 52q34-4 34-42m-34 20q-26-4-28-32M520 245v-44m0 26q-20-2-20-20m20 12q18-2 18-24"
          stroke="#8c4677"
          strokeWidth="13"
        />
        <path d="M0 228Q200 205 420 232T860 226 1200 222V260H0Z" fill="#164767" />
        <path d="M640 244q6-28 34-24t28 26ZM690 246q8-16 24-12t14 14Z" fill="#27628a" />
      </svg>
      {bubbles && BUBBLES.map((style) => <i key={style.animationDelay} style={style} />)}
    </div>
  );
}
