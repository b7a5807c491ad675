import type { ReactNode } from 'react';
import {
  At,
  Block,
  Chair,
  GILT,
  Lamp,
  LINEN,
  OAK,
  Plant,
  Seat,
  Trapdoor,
  WALNUT,
} from './furniture';

const BALLS = [
  [42, 283, LINEN],
  [72, 281, '#d22d2d'],
  [76, 278.5, '#f2c230'],
  [76, 283.5, '#15110f'],
  [80, 276, '#2f63c8'],
  [80, 281, '#d22d2d'],
  [80, 286, '#f08a2b'],
  [56, 273, '#d22d2d'],
] as const;

export const billiard: ReactNode = (
  <>
    <Block x={24} y={261} w={72} h={41} round={4} fill={WALNUT} />
    <rect x="28" y="265" width="64" height="33" fill="#1f8a55" stroke="#14603a" strokeWidth="2" />
    <circle cx="60" cy="281" r="38" fill="url(#lamplight)" opacity=".6" />
    <path
      d="M28.5 265.5h64M28.5 297.5h64"
      stroke="#0b0807"
      strokeWidth="5"
      strokeDasharray="0 31.5"
      strokeLinecap="round"
    />
    {BALLS.map(([x, y, fill]) => (
      <circle key={`${x} ${y}`} cx={x} cy={y} r="2.2" fill={fill} />
    ))}
    <path d="M38 285L8 303" stroke="#ecd29b" strokeWidth="1.5" strokeLinecap="round" />
    <Block x={58} y={243} w={44} h={9} fill={WALNUT} />
    <path d="M60 245.5h40M60 247.5h40M60 249.5h40" stroke="#ecd29b" strokeWidth=".9" />
    <Seat x={13} y={326} turn={-135} fill="#7c2429" />
    <Lamp x={10} y={254} />
    <Block x={100} y={324} w={16} h={12} fill={OAK} />
    <path
      d="M104 330h9"
      stroke="#e2a23b"
      strokeWidth="3.4"
      strokeDasharray="0 4.2"
      strokeLinecap="round"
    />
  </>
);

export const conservatory: ReactNode = (
  <>
    <circle cx="59" cy="425" r="23" fill="#0004" />
    <circle cx="58" cy="423" r="20" fill="#4aa3b8" stroke="#e4dcc8" strokeWidth="4.5" />
    <g fill="none" stroke="#d8f4f7" strokeWidth=".7">
      <circle cx="58" cy="423" r="8" />
      <circle cx="58" cy="423" r="13" strokeDasharray="9 4" />
    </g>
    <circle cx="58" cy="423" r="4" fill="#e4dcc8" />
    <path d="M47 428q4 0 6 5l2 2-3 1v-2q-5-1-5-6z" fill="#f58a2e" />
    <circle cx="68" cy="416" r="3.4" fill="#3f9150" />
    <circle cx="68" cy="416" r="1.4" fill="#f9c4d6" />
    <Seat x={104} y={440} turn={90} places={2} fill="#d9bd84" />
    <Plant x={12} y={438} size={1.5} />
    <Plant x={14} y={465} size={1.7} />
    <Plant x={106} y={467} size={1.5} />
    <Plant x={38} y={471} bloom="#f277a0" />
    <Plant x={60} y={472} size={0.9} bloom="#ffe066" />
    <Plant x={82} y={471} bloom="#c9a2f5" />
    <Plant x={31} y={392} bloom="#ff7a5c" />
    <Plant x={88} y={392} size={1.2} />
    <Trapdoor x={12} y={412} />
    <path
      d="M0 400l58 23-58 57M120 480l-62-57 62-23M58 380v100"
      fill="none"
      stroke="#fff"
      opacity=".16"
    />
  </>
);

export const ballroom: ReactNode = (
  <>
    <g fill="none" stroke="#7b4a26">
      <circle cx="240" cy="394" r="37" fill="#e6c488" strokeWidth="1.5" />
      <circle cx="240" cy="394" r="32" strokeWidth="3" strokeDasharray="3 3.280" opacity=".6" />
    </g>
    <At x={240} y={394}>
      <circle r="52" fill="url(#lamplight)" />
      <circle r="15" fill="none" stroke="#9a7020" strokeWidth="1.5" />
      {[0, 45, 90, 135].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <path d="M-20 0h40" stroke="#9a7020" strokeWidth="1.2" />
          <path
            d="M-20 0h0M20 0h0M-9 0h0M9 0h0"
            stroke="#fffdf0"
            strokeWidth="4.4"
            strokeLinecap="round"
          />
        </g>
      ))}
    </At>
    <path d="M200 480v-22q40-18 80 0v22z" fill="#7d2a35" stroke={GILT} />
    <At x={182} y={434} turn={-35}>
      <path d="M-13 12V-12q2-9 11-8 6 1 6 10 1 7 9 9v13z" fill="#16131a" stroke="#000" />
      <path d="M-9 6V-12q3-6 8-3" fill="none" stroke="#fff5" />
      <path d="M-12 13h24" stroke="#fff" strokeWidth="4.5" />
      <path d="M-11 12h23" stroke="#000" strokeWidth="2.4" strokeDasharray="1 1.4" />
      <Block x={-6} y={18} w={12} h={5} fill="#8e2230" />
    </At>
    <At x={260} y={466} turn={35}>
      <path
        d="M0-6c6 0 5 4 3 6 5 3 3 9-3 9s-8-6-3-9c-2-2-3-6 3-6z"
        fill="#c9762f"
        stroke="#0008"
        strokeWidth=".6"
      />
      <path d="M0-14V6" stroke="#15110f" strokeWidth="1.4" />
    </At>
    {[220, 238].map((x) => (
      <Chair key={x} x={x} y={468} turn={180} fill={GILT} />
    ))}
    {[414, 426, 438].map((y) => (
      <Chair key={y} x={311} y={y} turn={90} fill="#a92a3a" />
    ))}
    <Seat x={240} y={350} places={3} fill="#a92a3a" />
    <Plant x={170} y={351} size={0.85} bloom={LINEN} />
    <Plant x={310} y={351} size={0.85} bloom={LINEN} />
    <Plant x={292} y={450} size={0.85} />
  </>
);

export const kitchen: ReactNode = (
  <>
    <Block x={463} y={384} w={14} h={74} fill="#b98d5a" />
    <Block x={458} y={400} w={19} h={36} fill="#26262b" />
    {[407, 418, 429].map((y) => (
      <circle
        key={y}
        cx="467"
        cy={y}
        r="4"
        fill={y === 418 ? '#e8672a' : '#c9793f'}
        stroke="#777"
      />
    ))}
    <path d="M463 407h-8M463 429h-8" stroke="#c9793f" strokeWidth="1.8" />
    <Block x={384} y={464} w={72} h={13} fill="#b98d5a" />
    <rect
      x="410"
      y="466"
      width="24"
      height="9"
      rx="2"
      fill="#9ccbdb"
      stroke="#fff"
      strokeWidth="1.5"
    />
    <path
      d="M391 470.5h12M443 470.5h8"
      stroke="#fff"
      strokeWidth="6"
      strokeDasharray="0 7.5"
      strokeLinecap="round"
    />
    <Block x={390} y={400} w={48} h={27} fill="#dab27a" />
    <path d="M390 409h48M390 418h48" stroke="#0002" />
    <rect x="395" y="405" width="15" height="11" rx="2" fill={OAK} />
    <path d="M398 408l9 2-9 1zM398 412l9 2-9 1z" fill="#f58a2e" />
    <circle cx="427" cy="410" r="6" fill="#c98a3c" stroke="#f3d9a0" strokeWidth="1.5" />
    <path d="M423 407l7 7M430 406l-7 8" stroke="#8e2230" />
    <path d="M408 422l15-1" stroke={LINEN} strokeWidth="3" strokeLinecap="round" />
    <Block x={363} y={394} w={10} h={44} fill={WALNUT} />
    <path
      d="M368 400v34"
      stroke="#a9c8ec"
      strokeWidth="6"
      strokeDasharray="0 8"
      strokeLinecap="round"
    />
    {[432, 448].map((x) => (
      <circle key={x} cx={x} cy="372" r="7" fill={OAK} stroke="#333" strokeWidth="1.4" />
    ))}
    <Trapdoor x={372} y={468} />
  </>
);
