import type { ReactNode } from 'react';
import { GILT, LINEN, OAK, WALNUT } from './furniture';

// The rooms that only Master Detective has. They are on no floor plan, so each is a view that
// fills the frame of a weapon's picture.

const STONE = '#d5cdb9';
const LEAF = '#2f7040';
const NIGHT = '#31477a';

function Backdrop({ wall, floor }: { wall: string; floor: string }): ReactNode {
  return (
    <>
      <path d="M-6-8h112v116H-6z" fill={wall} />
      <path d="M-6 76h112v32H-6z" fill={floor} />
    </>
  );
}

function Wheel({ x, y, r }: { x: number; y: number; r: number }): ReactNode {
  const spokes = `M${-r} 0H${r}M0 ${-r}V${r}`;
  return (
    <g transform={`translate(${x} ${y})`} fill="none" stroke={GILT} strokeWidth="1.5">
      <circle r={r} strokeWidth="3" />
      <path d={spokes} />
      <path d={spokes} transform="rotate(45)" />
    </g>
  );
}

export const carriageHouse: ReactNode = (
  <>
    <Backdrop wall="#9a6538" floor="#5c4a3a" />
    <path d="M8-8v84M36-8v84M64-8v84M92-8v84" stroke="#0003" />
    <path d="M26 24h46v20h14v6l-10 6q-4 14-26 14T24 52z" fill="#1f1a24" />
    <path d="M22 24h54" stroke="#1f1a24" strokeWidth="5" strokeLinecap="round" />
    <path d="M33 31h13v16H33zM52 31h13v16H52z" fill="#ffe7a6" />
    <Wheel x={30} y={68} r={16} />
    <Wheel x={74} y={72} r={12} />
  </>
);

export const trophyRoom: ReactNode = (
  <>
    <Backdrop wall="#2c5440" floor={WALNUT} />
    <path d="M30 40h40v22q-2 20-20 28-18-8-20-28z" fill={WALNUT} stroke={GILT} strokeWidth="2" />
    <path
      d="M45 44Q22 36 22 12M55 44q23-8 23-32M35 38l3-18M65 38l-3-18M27 29l-13-3M73 29l13-3"
      fill="none"
      stroke={LINEN}
      strokeWidth="4"
      strokeLinecap="round"
    />
    <path d="M42 42h16l14 2-10 8-6 24q-6 5-12 0l-6-24-10-8z" fill="#c08a4e" />
    <path d="M44 54h0M56 54h0M49 74h2" stroke="#1d130d" strokeWidth="4.5" strokeLinecap="round" />
  </>
);

export const drawingRoom: ReactNode = (
  <>
    <Backdrop wall="#d9bd84" floor={OAK} />
    <path d="M36 10h28v22H36z" fill="#5b8aa6" stroke="#8a6420" strokeWidth="3" />
    <path d="M22 76v9M78 76v9" stroke={WALNUT} strokeWidth="4" />
    <g fill="#a3293c" stroke="#54121e" strokeWidth="1.5">
      <path d="M20 66V50q4-8 14-5 16-10 32 0 10-3 14 5v16z" />
      <path d="M20 64h60v13H20z" fill="#c5485a" />
      <rect x="11" y="55" width="12" height="22" rx="6" />
      <rect x="77" y="55" width="12" height="22" rx="6" />
    </g>
    <path d="M36 54h0M50 52h0M64 54h0" stroke={GILT} strokeWidth="3" strokeLinecap="round" />
  </>
);

export const gazebo: ReactNode = (
  <>
    <Backdrop wall={NIGHT} floor={LEAF} />
    <circle cx="50" cy="52" r="36" fill="url(#lamplight)" />
    <path d="M24 40v40M41 40v40M59 40v40M76 40v40" stroke={LINEN} strokeWidth="4" />
    <path
      d="M24 66h17M59 66h17M30 66v14M35 66v14M65 66v14M70 66v14"
      stroke={LINEN}
      strokeWidth="2"
    />
    <path d="M14 42Q42 30 50 10q8 20 36 32z" fill="#4fb3a2" stroke={LINEN} strokeWidth="2" />
    <path d="M18 79h64v7H18z" fill={STONE} />
  </>
);

export const courtyard: ReactNode = (
  <>
    <Backdrop wall="#b9744e" floor="#9b9484" />
    <path
      d="M4 76V42a13 13 0 0 1 26 0v34zM37 76V42a13 13 0 0 1 26 0v34zM70 76V42a13 13 0 0 1 26 0v34z"
      fill="#3a2430"
      stroke={STONE}
      strokeWidth="3.5"
    />
    <path d="M-6 86h112M-6 98h112M30 76l-14 32M50 76v32M70 76l14 32" stroke="#0004" />
    <path d="M50 62v18" stroke={WALNUT} strokeWidth="3" />
    <circle cx="50" cy="58" r="11" fill="#55a353" />
    <path d="M41 78h18l-3 13H44z" fill="#d9683a" />
  </>
);

export const fountain: ReactNode = (
  <>
    <Backdrop wall={NIGHT} floor={LEAF} />
    <path
      d="M50 42V22q-3-14-12-4t-7 24M50 22q3-14 12-4t7 24M31 47q-8 8-9 23M69 47q8 8 9 23"
      fill="none"
      stroke="#9fe0f2"
      strokeWidth="3"
      strokeLinecap="round"
    />
    <ellipse cx="50" cy="71" rx="37" ry="7" fill="#4aa3b8" stroke={STONE} strokeWidth="3" />
    <path
      d="M30 44h40q-3 10-16 11l2 17H44l2-17q-13-1-16-11zM12 72q38 13 76 0v10q-38 14-76 0z"
      fill={STONE}
    />
  </>
);

export const studio: ReactNode = (
  <>
    <Backdrop wall="#6f5a86" floor="#cf9f5c" />
    <path d="M28 92L48 8h4l20 84M50 64v22" fill="none" stroke={WALNUT} strokeWidth="4" />
    <path d="M25 20h50v42H25z" fill="#bfe3f0" stroke={LINEN} strokeWidth="3" />
    <path d="M26.5 60.5V52l14-14 12 13 8-7 13.5 11v5.5z" fill="#55a353" />
    <circle cx="62" cy="31" r="5" fill="#f2b230" />
    <path d="M20 66h60" stroke={OAK} strokeWidth="5" />
  </>
);
