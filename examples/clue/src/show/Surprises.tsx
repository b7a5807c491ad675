import type { ReactNode } from 'react';
import { VIEW_BOX } from '../art/Mansion';

/** Where the lens lingers, in drawing units: one stop for each surprise. */
export const STOPS = [
  [240, 394],
  [412, 444],
  [310, 150],
  [230, 186],
  [70, 150],
  [60, 282],
  [58, 423],
] as const;

const FOOTPRINTS = [0, 1, 2, 3, 4, 5];

/** What goes on in the house when nobody is looking. It shows only under the lens. */
export function Surprises(): ReactNode {
  return (
    <svg className="surprises" viewBox={VIEW_BOX} aria-hidden="true">
      <g transform="translate(240 394)">
        <g className="ghost">
          <path
            d="M-11 14V-4c0-16 22-16 22 0v18l-4-4-3.5 4L0 10l-3.5 4L-7 10z"
            fill="#f4fbff"
            stroke="#7fa3c4"
          />
          <path d="M-4-5v2M4-5v2M0 2v1.5" stroke="#223" strokeWidth="3" strokeLinecap="round" />
        </g>
      </g>
      <g transform="translate(412 446)">
        <g className="mouse">
          <path d="M-7 0q-6-5-12 1" fill="none" stroke="#d98f94" />
          <path d="M-8 0c0-7 11-5 16 0-5 5-16 7-16 0z" fill="#6c6468" />
          <path d="M2-4h0M2 4h0" stroke="#e8a5aa" strokeWidth="4" strokeLinecap="round" />
          <path d="M8 0l8-4v8z" fill="#f7c92e" stroke="#a87c10" strokeWidth=".5" />
        </g>
      </g>
      {FOOTPRINTS.map((step) => (
        <path
          key={step}
          className="footprint"
          style={{ animationDelay: `${step * 0.22}s` }}
          transform={`translate(${282 + step * 11} ${step % 2 ? 154 : 146})`}
          d="M-4-1.5h2.5v3H-4zM-.5-2C7-3 7 3-.5 2z"
          fill="#5a1018"
        />
      ))}
      <g transform="translate(230 184)">
        <path
          d="M-13 12q-4-10 0-15l-1-11 9 6h10l9-6-1 11q4 5 0 15z"
          fill="#000"
          stroke="#4a4058"
          strokeWidth=".7"
        />
        <g className="blink">
          <path d="M-10 1q4-5 7 1-4 3-7-1zM10 1Q6-4 3 2q4 3 7-1z" fill="#d9f24a" />
          <path d="M-6.3-1v4M6.3-1v4" stroke="#000" strokeWidth="1.2" />
        </g>
      </g>
      <g transform="translate(70 146)">
        <g className="ghost">
          <g className="flap">
            <path
              d="M0 3Q-6-6-14-3v9Q-6 3 0 9q6-6 14-3v-9Q6-6 0 3z"
              fill="#fff8e6"
              stroke="#a8352f"
              strokeWidth="1.4"
            />
          </g>
        </g>
      </g>
      <g transform="translate(58 290)">
        <circle className="ball" r="3" fill="#fff" stroke="#0006" strokeWidth=".5" />
      </g>
      <g transform="translate(58 423)">
        <g className="fin">
          <path d="M-6-11Q0-13 1-23q6 6 6 13z" fill="#46525e" stroke="#fff" strokeWidth=".7" />
          <path d="M-8-10q-4 1-7 5" fill="none" stroke="#fff" />
        </g>
      </g>
    </svg>
  );
}
