import type { ReactNode } from 'react';
import {
  At,
  Block,
  Chair,
  Fireplace,
  GILT,
  Lamp,
  LINEN,
  OAK,
  Plant,
  Rug,
  Seat,
  Shelf,
  Trapdoor,
  WALNUT,
} from './furniture';

export const study: ReactNode = (
  <>
    <Rug x={26} y={14} w={76} h={50} fill="#23466b" />
    <Shelf x={4} y={2} length={44} />
    <Fireplace x={2} y={38} turn={-90} />
    <Seat x={66} y={14} fill="#7c2429" />
    <Block x={44} y={22} w={44} h={20} fill={OAK} />
    <rect x="54" y="25" width="24" height="14" fill="#2c6244" stroke={GILT} strokeWidth=".5" />
    <At x={64} y={32} turn={-12}>
      <rect x="-4" y="-5" width="8" height="10" fill={LINEN} />
      <path d="M-2.5-3h5M-2.5-1h5M-2.5 1h3" stroke="#554" strokeWidth=".5" />
    </At>
    <path d="M72 34l6-8q1 5-6 8" fill="#fff" stroke="#fff" strokeWidth=".6" />
    <rect x="80" y="33" width="6" height="6" rx="2" fill="#15110f" />
    <Lamp x={49} y={28} fill="#59b878" />
    <Chair x={66} y={49} turn={180} fill="#7c2429" />
    <Block x={100} y={3} w={16} h={13} fill="#4d555c" />
    <circle cx="108" cy="10" r="3.4" fill="none" stroke={GILT} strokeWidth="1.3" />
    <circle cx="127" cy="33" r="8" fill="#4f93ad" stroke={GILT} strokeWidth="1.5" />
    <path d="M122 29l5-2 1 4-3 2 1 5-3-3zM130 32l3 1-2 5z" fill="#d7c78c" />
    <Trapdoor x={12} y={68} />
  </>
);

function Armour({ x, y }: { x: number; y: number }): ReactNode {
  return (
    <At x={x} y={y}>
      <Block x={-7} y={-8} w={14} h={16} fill={WALNUT} />
      <ellipse rx="3.8" ry="7" fill="#8f9ba6" />
      <circle r="3.6" fill="#dfe6ec" stroke="#444" strokeWidth=".5" />
      <path d="M-4 0h8" stroke="#b8202f" strokeWidth="1.8" strokeLinecap="round" />
    </At>
  );
}

export const hall: ReactNode = (
  <>
    <path d="M222 40h36v100h-36z" fill="#8e2230" />
    <path d="M225 40v100M255 40v100" stroke={GILT} />
    {[0, 1, 2, 3, 4, 5, 6].map((step) => (
      <g key={step}>
        <Block
          x={198 + step * 2.5}
          y={36 - step * 6}
          w={84 - step * 5}
          h={7}
          round={2}
          fill="#d9cfbb"
        />
        <rect x="224" y={36 - step * 6} width="32" height="6" fill="#a92a3a" />
      </g>
    ))}
    <path d="M213 0q0 26-15 42M267 0q0 26 15 42" fill="none" stroke={WALNUT} strokeWidth="3" />
    <Lamp x={197} y={43} />
    <Lamp x={283} y={43} />
    <circle cx="240" cy="78" r="23" fill="#6d1824" stroke={GILT} strokeWidth="1.5" />
    <path d="M240 58l4 16 16 4-16 4-4 16-4-16-16-4 16-4z" fill={GILT} />
    <path d="M229 67l11 7 11-7-7 11 7 11-11-7-11 7 7-11z" fill={LINEN} opacity=".7" />
    <Armour x={191} y={66} />
    <Armour x={289} y={66} />
    <Block x={285} y={90} w={12} h={16} fill={OAK} />
    <circle cx="291" cy="98" r="4.4" fill={LINEN} />
    <path d="M291 95v3l2 1" fill="none" stroke="#222" strokeWidth=".7" />
    <Plant x={192} y={128} />
    <Plant x={288} y={128} />
    <Plant x={192} y={13} bloom={LINEN} />
    <Plant x={288} y={13} bloom={LINEN} />
  </>
);

export const lounge: ReactNode = (
  <>
    <Rug x={372} y={20} w={90} h={74} fill="#7d2a35" />
    <Fireplace x={417} y={2} />
    <Seat x={386} y={48} turn={-90} places={3} fill="#c98d3c" />
    <Seat x={448} y={38} turn={70} fill="#2f7070" />
    <Seat x={448} y={62} turn={110} fill="#2f7070" />
    <Seat x={417} y={80} turn={180} places={2} fill="#c98d3c" />
    <Block x={404} y={37} w={26} h={24} round={12} fill={WALNUT} />
    <circle cx="417" cy="48" r="3.6" fill={LINEN} />
    <path d="M410 45h0M423 53h0M412 55h0" stroke={LINEN} strokeWidth="3.4" strokeLinecap="round" />
    <Lamp x={386} y={22} />
    <Lamp x={469} y={50} />
    <Block x={344} y={26} w={13} h={15} fill={OAK} />
    <circle cx="350" cy="33" r="5" fill="#15110f" />
    <path d="M350 35l8 15q9-2 9-11z" fill={GILT} stroke="#7a5a1a" strokeWidth=".7" />
    <Block x={343} y={60} w={9} h={26} fill={WALNUT} />
    <path
      d="M347.5 65v18"
      stroke="#9ad0b0"
      strokeWidth="4"
      strokeDasharray="0 5.5"
      strokeLinecap="round"
    />
    <Plant x={468} y={13} />
    <Trapdoor x={468} y={108} />
  </>
);

export const library: ReactNode = (
  <>
    <Rug x={32} y={140} w={78} h={58} fill="#28563e" />
    <Shelf x={23} y={122} length={94} />
    <Shelf x={2} y={198} turn={-90} length={56} />
    <Shelf x={23} y={209} length={34} />
    <Shelf x={83} y={209} length={34} />
    <path
      d="M98 126l-3 18M105 127l-3 18M97 131l7 1M96 136l7 1M95.5 141l7 1"
      stroke="#d6a868"
      strokeWidth="1.2"
    />
    <Chair x={60} y={152} fill="#a8352f" />
    <Chair x={82} y={152} fill="#a8352f" />
    <Chair x={71} y={181} turn={180} fill="#a8352f" />
    <Block x={48} y={156} w={46} h={20} round={4} fill={OAK} />
    <path d="M53 161q4-2 7 0 3-2 7 0v10q-4-2-7 0-3-2-7 0z" fill={LINEN} />
    <path d="M60 161v10M55 164h3M55 167h3M62 164h3M62 167h3" stroke="#776" strokeWidth=".5" />
    <path d="M81 161h8v11h-8z" fill="#2f6388" />
    <path d="M80 164l7-3 4 9-7 3z" fill="#a8352f" />
    <Lamp x={73} y={165} fill="#59b878" />
    <Seat x={24} y={160} turn={-60} fill="#8b5a2b" />
    <Lamp x={20} y={178} />
    <Plant x={129} y={150} size={0.8} />
  </>
);

export const dining: ReactNode = (
  <>
    <Rug x={346} y={204} w={114} h={80} fill="#5a2447" />
    {[373, 393, 413, 433].map((x) => (
      <g key={x}>
        <Chair x={x} y={223} fill="#b23a3f" />
        <Chair x={x} y={265} turn={180} fill="#b23a3f" />
      </g>
    ))}
    <Chair x={355} y={244} turn={-90} fill="#b23a3f" />
    <Chair x={451} y={244} turn={90} fill="#b23a3f" />
    <Block x={359} y={227} w={88} h={34} round={9} fill={LINEN} />
    <path d="M362 244h82" stroke="#b23a3f" strokeWidth="7" />
    {[373, 393, 413, 433].flatMap((x) =>
      [233, 255].map((y) => (
        <At key={`${x} ${y}`} x={x} y={y}>
          <circle r="3.6" fill="#fff" stroke="#3f6ea5" strokeWidth=".8" />
          <path d="M-5.5-3v6M5.5-3v6" stroke="#8a8f96" strokeWidth=".8" />
        </At>
      )),
    )}
    <Lamp x={381} y={244} />
    <Lamp x={425} y={244} />
    <Plant x={403} y={244} size={0.75} bloom="#f4a4b4" />
    <Fireplace x={478} y={244} turn={90} />
    <Block x={388} y={183} w={56} h={11} fill={WALNUT} />
    <path
      d="M397 188.5h40"
      stroke="#d5dbe0"
      strokeWidth="7"
      strokeDasharray="2 10.5"
      strokeLinecap="round"
    />
    <Block x={404} y={306} w={44} h={10} fill={WALNUT} />
    <path
      d="M410 311h34"
      stroke="#e9f0f7"
      strokeWidth="6"
      strokeDasharray="0 8"
      strokeLinecap="round"
    />
    <Plant x={467} y={193} />
    <Plant x={467} y={307} />
    <Plant x={332} y={288} size={0.9} />
  </>
);
