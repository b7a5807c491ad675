import type { ReactNode } from 'react';

// Each weapon fills 100 × 100, with a dark edge so that it reads on any floor.
const EDGE = { stroke: '#1d130d', strokeWidth: 2, strokeLinejoin: 'round' } as const;
const SHINE = { fill: 'none', stroke: '#fffc', strokeWidth: 2, strokeLinecap: 'round' } as const;

export const candlestick: ReactNode = (
  <g transform="rotate(12 50 50)">
    <circle cx="50" cy="13" r="13" fill="#ffd86b" opacity=".3" />
    <path d="M50 2c7 9 7 16 0 18-7-2-6-9 0-18z" fill="#ffb42e" />
    <g {...EDGE}>
      <path d="M44 21h12v23H44z" fill="#fbf1d8" />
      <path
        d="M35 42h30q-2 7-11 8v5q8 5 0 11v12q3 7 16 10v6H30v-6q13-3 16-10V66q-8-6 0-11v-5q-9-1-11-8z"
        fill="#dba93f"
      />
    </g>
    <path d="M49 57q-3 3 0 6M49 69v10q-3 6-11 10M41 45h8" {...SHINE} />
    <path d="M51 22v9q2 3 4 0v-9z" fill="#dfd0ac" />
  </g>
);

export const knife: ReactNode = (
  <g transform="rotate(42 50 50)">
    <g {...EDGE}>
      <path d="M50-8q12 24 9 68H41q-3-44 9-68z" fill="#e4ebf0" />
      <path d="M44 66h12l2 15-2 14H44l-2-14z" fill="#7c2429" />
      <path d="M28 56q22 6 44 0l1 8q-23 7-46 0z" fill="#dba93f" />
      <circle cx="50" cy="99" r="7" fill="#dba93f" />
    </g>
    <path d="M50-4q10 22 8 62h-8z" fill="#9eadb9" />
    <path d="M44 74l12-3M43 82l14-3M44 90l13-3" stroke="#dba93f" strokeWidth="1.6" />
  </g>
);

export const pipe: ReactNode = (
  <g transform="rotate(38 50 50)">
    <g {...EDGE}>
      <path d="M38 102V22Q38 1 60 1h8v17h-7q-6 0-6 7v77z" fill="#87939e" />
      <path d="M35 30h23v10H35zM35 88h23v9H35zM64-2h10v23H64z" fill="#626e79" />
    </g>
    <path d="M43 45v38M43 24q0-16 16-18" {...SHINE} />
    <path d="M55 58q-7 4 0 10z" fill="#4a545d" />
  </g>
);

export const revolver: ReactNode = (
  <g transform="rotate(-16 50 50)">
    <g {...EDGE}>
      <path d="M38 52q0 16 11 15t10-15" fill="none" strokeWidth="3.5" />
      <path d="M54 30h36l2-5h4v16H54z" fill="#8c99a6" />
      <path d="M24 33l-7-8 5-3 9 8 4-3h26v20l-6 7H34l-14-8z" fill="#6b7885" />
      <path d="M20 43l15 9q-7 10-6 28-12 6-24-1 2-23 15-36z" fill="#8b4f26" />
      <rect x="37" y="30" width="20" height="19" rx="4" fill="#b7c2cc" />
      <path d="M41 36h12M41 43h12M47 54q-2 5 2 8M61 45h19" fill="none" />
    </g>
    <path d="M64 34h26" {...SHINE} />
    <circle cx="20" cy="63" r="3" fill="#f0cf82" />
  </g>
);

const COILS =
  'M44 52C8 50 8 12 46 11s46 36 10 41M44 52C20 44 24 22 48 22s30 22 8 30M48 66q-4 20-24 23M53 66q6 22 28 18';

export const rope: ReactNode = (
  <g fill="none" strokeLinecap="round">
    <path d={COILS} stroke="#1d130d" strokeWidth="11" />
    <path d={COILS} stroke="#d8b173" strokeWidth="7.5" />
    <path
      d={COILS}
      stroke="#97703a"
      strokeWidth="7.5"
      strokeDasharray="1.6 4.4"
      strokeLinecap="butt"
    />
    {[47, 54, 61].map((y) => (
      <rect key={y} x="38" y={y} width="24" height="8" rx="4" fill="#e3c088" {...EDGE} />
    ))}
  </g>
);

export const wrench: ReactNode = (
  <g transform="rotate(42 50 50)">
    <path
      d="M42-4v19l8 5 8-5V-4c17 7 17 30 0 39v47c9 8 5 22-8 22s-17-14-8-22V35C25 26 25 3 42-4zm8 91a5.5 5.5 0 1 0 .1 0z"
      fill="#b4bfc9"
      fillRule="evenodd"
      {...EDGE}
    />
    <rect x="47" y="40" width="6" height="38" rx="3" fill="#7c8995" />
    <path d="M37 6q-6 12 3 21" {...SHINE} />
  </g>
);

export const poison: ReactNode = (
  <g transform="rotate(10 50 50)">
    <g {...EDGE}>
      <path d="M42 3h16l-2 14H44z" fill="#c79559" />
      <path
        d="M39 15h22v6h-3v10q19 6 19 24v34q0 7-7 7H30q-7 0-7-7V55q0-18 19-24V21h-3z"
        fill="#4fae5c"
      />
      <rect x="32" y="51" width="38" height="36" rx="3" fill="#fbf1d8" />
    </g>
    <path d="M41 75l20 8M61 75l-20 8" stroke="#1d130d" strokeWidth="2.6" strokeLinecap="round" />
    <path d="M46 74v-4c-8-5-4-15 5-15s13 10 5 15v4z" fill="#1d130d" />
    <path d="M47 64h0M55 64h0" stroke="#fbf1d8" strokeWidth="4.4" strokeLinecap="round" />
    <path d="M28 52q2-11 14-15" {...SHINE} />
  </g>
);

export const horseshoe: ReactNode = (
  <g transform="rotate(-14 50 50)">
    <path
      d="M17 8h22v10C24 46 30 73 50 73s26-27 11-55V8h22v10h-3c19 40 5 76-30 76S1 58 20 18h-3z"
      fill="#a9b4be"
      {...EDGE}
    />
    <path
      d="M25 32h0M21 49h0M25 67h0M75 32h0M79 49h0M75 67h0M38 80h0M62 80h0"
      stroke="#38424b"
      strokeWidth="5"
      strokeLinecap="round"
    />
    <path d="M22 12h12M42 88q8 2 16 0" {...SHINE} />
  </g>
);
