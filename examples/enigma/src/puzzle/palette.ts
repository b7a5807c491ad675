/** How a colour number is drawn. Each symbol fits a circle of radius 4 and points up. */
export interface Paint {
  readonly fill: string;
  readonly ink: string;
  readonly symbol: string;
}

const DARK = '#1d130c';
const LIGHT = '#fffaf0';

const PAINTS: readonly Paint[] = [
  { fill: '#e6dcc6', ink: DARK, symbol: '' },
  { fill: '#cf2f3c', ink: LIGHT, symbol: 'M0-2.8a2.8 2.8 0 1 0 .01 0z' },
  { fill: '#2166cf', ink: LIGHT, symbol: 'M-2.5-2.5h5v5h-5z' },
  { fill: '#f7cd2b', ink: DARK, symbol: 'M0-3.5 3.2 2.2h-6.4z' },
  { fill: '#178a4a', ink: LIGHT, symbol: 'M-1-3.2h2V-1h2.2v2H1v2.2h-2V1h-2.2v-2H-1z' },
  { fill: '#f5862a', ink: DARK, symbol: 'M0-3a3 3 0 1 0 .01 0zm0 1.3a1.7 1.7 0 1 1-.01 0z' },
  {
    fill: '#7d43c4',
    ink: LIGHT,
    symbol: 'M0-3.9 1-1.3 3.7-1.2 1.6.5 2.3 3.2 0 1.7-2.3 3.2-1.6.5-3.7-1.2-1-1.3z',
  },
  { fill: '#55d3e6', ink: DARK, symbol: 'M-3-2.3h6v1.5h-6zm0 3.1h6v1.5h-6z' },
  { fill: '#f79ac6', ink: DARK, symbol: 'M0 3.2-2.8.2A1.9 1.9 0 1 1 0-2.1 1.9 1.9 0 1 1 2.8.2z' },
  { fill: '#b2df4c', ink: DARK, symbol: 'M-2.7-3h5.4l-5.4 6h5.4z' },
  { fill: '#84532e', ink: LIGHT, symbol: 'M1.6-2.9a3.3 3.3 0 1 0 0 5.8 3.1 3.1 0 0 1 0-5.8z' },
  { fill: '#27304d', ink: LIGHT, symbol: 'M0-3.8 2.2 0 0 3.8-2.2 0z' },
];

export const COLOUR_COUNT: number = PAINTS.length;
export const UNPAINTED = -1;
const GOLDEN_ANGLE = 137.5;

/** A saved game may bring a colouring with more colours than ours. */
export function paintOf(colour: number): Paint {
  if (colour === UNPAINTED) return { fill: '#5d5348', ink: LIGHT, symbol: '' };
  const fill = `hsl(${(colour * GOLDEN_ANGLE) % 360} 60% 65%)`;
  return PAINTS[colour] ?? { fill, ink: DARK, symbol: PAINTS[colour % COLOUR_COUNT]!.symbol };
}
