// The creatures, as SVG markup on a square of 64. The play screen, the editor and the help share them.
import type { SquidColour } from '../rules/types';

export const MOODS = ['calm', 'blink', 'smile', 'fright'] as const;
export type Mood = (typeof MOODS)[number];

/** How many pictures make one wave of the tentacles. */
export const WAVE_FRAMES = 8;

const INK = '#22163a';
const line = (path: string, colour: string, width: number): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
const dot = (x: number, y: number, radius: number, fill: string, rest = ''): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" ${rest}/>`;

function snailEye(x: number, y: number, mood: Mood, skin: string): string {
  const rim = `stroke="${INK}" stroke-width="1.4"`;
  if (mood === 'blink') return dot(x, y, 5.6, skin, rim) + line(`M${x - 3} ${y}q3 3 6 0`, INK, 1.6);
  if (mood === 'fright') return dot(x, y, 6.8, '#fff', rim) + dot(x, y, 1.4, INK);
  const white = dot(x, y, 5.6, '#fff', rim);
  if (mood === 'smile') return white + line(`M${x - 3} ${y + 1.5}q3-5 6 0`, INK, 1.9);
  return white + dot(x + 1.5, y + 0.4, 2.9, INK) + dot(x + 2.4, y - 0.7, 1, '#fff');
}

const MOUTHS: Record<Mood, string> = {
  calm: line('M49 38q4 3.5 8-.5', INK, 1.6),
  blink: line('M49 38q4 3.5 8-.5', INK, 1.6),
  smile: `<path d="M47.5 36h10.500c0 9-10.5 9-10.5 0Z" fill="#8a2140" stroke="${INK}" stroke-width="1.2"/>${dot(52.7, 40.6, 1.9, '#ff8fa3')}`,
  fright: `<ellipse cx="52.5" cy="39" rx="3.2" ry="4.6" fill="${INK}"/>`,
};

/** The snail, facing right. */
export function snail(mood: Mood): string {
  const skin = mood === 'fright' ? '#eafff4' : '#b9ec7c';
  const stalks = 'M47 29Q46 21 43 14M54 29Q55 22 56 15';
  return `${line(stalks, INK, 5.4)}
    <path d="M2 56Q9 48 20 48H39Q41 44 41 35C41 22 61 22 61 35Q61 58 45 58H5Q1 58 2 56Z" fill="${skin}" stroke="${INK}" stroke-width="1.6"/>
    ${line(stalks, skin, 2.8)}${line('M9 55H44Q52 55 55 49', '#7cc45a', 2.2)}
    ${dot(24, 33, 19, '#f58a3c', `stroke="${INK}" stroke-width="1.6"`)}${dot(22.5, 31, 15, '#ffb454')}
    ${line('M25 34a2.5 2.5 0 0 1-4-3 6 6 0 0 1 10 2 9 9 0 0 1-17 4 13.5 13.5 0 0 1 12-17 15 15 0 0 1 15 20', '#b4432b', 2.6)}
    ${line('M10 26Q13 19 20 17.5', '#fff3d6', 2.2)}${dot(45.5, 38.5, 2.4, '#ff9c9c')}
    ${snailEye(43, 12, mood, skin)}${snailEye(56, 13.5, mood, skin)}${MOUTHS[mood]}`;
}

/** Each squid has a marking too, so that colour is not the only cue. */
const SQUIDS: Record<SquidColour, { skin: string; shade: string; marking: string }> = {
  red: { skin: '#ff5d62', shade: '#c92f4b', marking: line('M19 23l10 4M45 23l-10 4', INK, 2.6) },
  yellow: {
    skin: '#ffd93f',
    shade: '#dc9a1c',
    marking:
      dot(32, 12, 2.4, '#9a5a10') + dot(27, 20, 2.4, '#9a5a10') + dot(37, 20, 2.4, '#9a5a10'),
  },
  white: { skin: '#f7f3ff', shade: '#b9aedb', marking: line('M28 14h8M24 21h16', '#7563b0', 2.6) },
  blue: {
    skin: '#62a4ff',
    shade: '#3a66dd',
    marking: line('M23 22l4.5-6 4.5 6 4.5-6 4.5 6', '#fff', 2.4),
  },
};

/** A squid without its pupils, at one frame of its wave. */
export function squidBody(colour: SquidColour, frame: number): string {
  const { skin, shade, marking } = SQUIDS[colour];
  const arms = [20, 28, 36, 44]
    .map((x, index) => {
      const sway = (lag: number): number =>
        Math.round(45 * Math.sin((frame / WAVE_FRAMES) * 2 * Math.PI + index * 0.8 - lag)) / 10;
      const spread = (x - 32) * 0.3;
      return `M${x} 41C${x + sway(0)} 48 ${x + spread + sway(1.5)} 52 ${x + spread + sway(3)} 59`;
    })
    .join('');
  const rim = `stroke="${INK}" stroke-width="1.6"`;
  return `${line(arms, INK, 7.4)}${line(arms, shade, 4.6)}
    <path d="M32 2Q46 7 54 19Q44 24 32 21Q20 24 10 19Q18 7 32 2Z" fill="${shade}" ${rim}/>
    <path d="M32 3C42 11 49 24 49 35Q49 46 32 46T15 35C15 24 22 11 32 3Z" fill="${skin}" ${rim}/>
    ${dot(24.5, 34, 6.6, '#fff', rim)}${dot(39.5, 34, 6.6, '#fff', rim)}${marking}`;
}

/** Looking straight ahead. Shifted by up to 3, they stay inside the eyes. */
export const pupils: string = [24.5, 39.5]
  .map((x) => dot(x, 34, 3.2, INK) + dot(x + 1, 32.8, 1, '#fff'))
  .join('');

export const squid = (colour: SquidColour): string => squidBody(colour, 0) + pupils;

/** What a squid is born from. */
export function egg(colour: SquidColour): string {
  return `${dot(32, 32, 22, SQUIDS[colour].skin, 'opacity=".45"')}${dot(26, 33, 3, INK)}${dot(38, 33, 3, INK)}${bubble}`;
}

export const bubble = `${dot(32, 32, 23, '#c9f6ff22', 'stroke="#d9faffcc" stroke-width="2.4"')}${line('M17 28q2-9 11-11', '#fff', 3)}`;

export const pearl = `<radialGradient id="glow"><stop offset=".4" stop-color="#fff" stop-opacity=".45"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>
  <radialGradient id="nacre" cx=".36" cy=".3" r=".8"><stop stop-color="#fff"/><stop offset=".5" stop-color="#ffe9f3"/><stop offset="1" stop-color="#a899d6"/></radialGradient>
  ${dot(32, 32, 24, 'url(#glow)')}${dot(32, 32, 13, 'url(#nacre)')}${dot(27.5, 26.5, 3, '#fff')}${line('M31 41.500q7 0 10-7', '#d8fbff', 1.6)}`;

const arms = (markup: string): string =>
  [0, 72, 144, 216, 288]
    .map((turn) => `<g transform="rotate(${turn} 32 32)">${markup}</g>`)
    .join('');
const ARM = 'M23 28 29 8Q32 2 35 8L41 28 32 36Z';

export const starfish: string =
  arms(`<path d="${ARM}" stroke="${INK}" stroke-width="3.2"/>`) +
  arms(`<path d="${ARM}" fill="#ff7fb6"/>`) +
  arms(dot(32, 13, 1.3, '#ffe6f1') + dot(32, 20, 1.8, '#ffe6f1')) +
  dot(28.5, 30.5, 1.6, INK) +
  dot(35.5, 30.5, 1.6, INK) +
  line('M29 35q3 3 6 0', INK, 1.4);

/** Markup as the address of a picture. */
export function pictureUrl(markup: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64" stroke-linecap="round" stroke-linejoin="round">${markup}</svg>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}
