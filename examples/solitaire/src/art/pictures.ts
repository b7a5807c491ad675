// Pictures that repeat many times are images, which the browser draws once and reuses.

const LEGS = [
  'M53 38 62 22 66 9 63 1',
  'M55 40 71 29 85 26 95 31',
  'M55 44 73 46 84 57 88 69',
  'M54 47 71 59 77 79 72 98',
].join('');

/** A redback seen from above, head up, in a box of 100 by 100. */
function spider(body: string, stripe: string, rim: string = body): string {
  const side = `<path d="${LEGS}M52 34q3-3 1-7" fill="none" stroke="${rim}" stroke-width="2.6"
    stroke-linecap="round" stroke-linejoin="round"/>`;
  return `${side}<g transform="matrix(-1 0 0 1 100 0)">${side}</g>
    <g fill="${body}" stroke="${rim}" stroke-width="1.4">
      <ellipse cx="50" cy="41" rx="7" ry="9"/>
      <path d="M50 48c11 0 16 8 16 17 0 11-9 19-16 20-7-1-16-9-16-20 0-9 5-17 16-17z"/>
    </g>
    <path d="m50 53 3.5 4-2 4 4.5 6-3.5 5 1 4-3.5 6-3.5-6 1-4-3.5-5 4.5-6-2-4z"
      fill="${stripe}"/>`;
}

/** What stands in for the spider: a four-leaved rosette in the same box. */
function rosette(body: string, heart: string, rim: string = body): string {
  const leaves = [0, 90, 180, 270].map(
    (turn) =>
      `<path transform="rotate(${turn} 50 50)" d="M50 50C30 36 36 20 50 6c14 14 20 30 0 44z"/>`,
  );
  return `<g fill="${body}" stroke="${rim}" stroke-width="2">${leaves.join('')}</g>
    <path d="m50 38 12 12-12 12-12-12z" fill="${heart}" stroke="${rim}" stroke-width="2"/>`;
}

/** An orb web around the origin, with threads that sag between the spokes. */
function web(radius: number, rings: number): string {
  const spokes = 12;
  const at = (spoke: number, distance: number): string => {
    const angle = (spoke / spokes) * 2 * Math.PI;
    return `${(Math.sin(angle) * distance).toFixed(1)} ${(Math.cos(angle) * distance).toFixed(1)}`;
  };
  let path = '';
  for (let spoke = 0; spoke < spokes; spoke++) {
    path += `M0 0L${at(spoke, radius)}`;
    for (let ring = 1; ring <= rings; ring++) {
      const reach = (radius * ring) / (rings + 0.6);
      path += `M${at(spoke, reach)}Q${at(spoke + 0.5, reach * 0.87)} ${at(spoke + 1, reach)}`;
    }
  }
  return path;
}

function image(width: number, height: number, body: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg.replace(/\s+/g, ' '))}`;
}

const INK = '#17151a';
const RED = '#e2332b';
const CREAM = '#f6e7c8';

function cardBack(ground: string, figure: string): string {
  return image(
    100,
    140,
    `<clipPath id="panel"><rect x="4" y="4" width="92" height="132" rx="5"/></clipPath>
    <rect width="100" height="140" fill="#fbf7ee"/>
    <g clip-path="url(#panel)">
      <rect width="100" height="140" fill="#a5201f"/>
      <path transform="translate(50 70)" d="${ground}" fill="none" stroke="${CREAM}"
        stroke-opacity=".42" stroke-width=".7"/>
    </g>
    <circle cx="50" cy="70" r="28" fill="${CREAM}" stroke="#6f1213" stroke-width="2"/>
    <g transform="translate(28 48) scale(.44)">${figure}</g>`,
  );
}

function lattice(): string {
  const offsets = Array.from({ length: 21 }, (_, line) => (line - 10) * 12);
  return offsets.map((x) => `M${x - 70} -70l140 140M${x + 70} -70l-140 140`).join('');
}

function tableTile(figure: string, threads: string): string {
  return image(
    320,
    320,
    `<path transform="translate(80 80)" d="${threads}" fill="none" stroke="#fff" opacity=".06"/>
    <path transform="translate(240 240)" d="${threads}" fill="none" stroke="#fff" opacity=".06"/>
    <g opacity=".17">
      <g transform="translate(240 80) rotate(35) scale(.6) translate(-50 -50)">${figure}</g>
      <g transform="translate(80 240) rotate(215) scale(.6) translate(-50 -50)">${figure}</g>
    </g>`,
  );
}

/** Every picture that has a spider in it, or would have. Each is an image address. */
export interface Pictures {
  readonly emblem: string;
  readonly icon: string;
  readonly cardBack: string;
  readonly table: string;
}

function icon(figure: string): string {
  return image(
    100,
    100,
    `<circle cx="50" cy="50" r="50" fill="${CREAM}"/>
    <g transform="translate(9 9) scale(.82)">${figure}</g>`,
  );
}

const withSpiders: Pictures = {
  emblem: image(100, 100, spider(INK, RED)),
  icon: icon(spider(INK, RED)),
  cardBack: cardBack(web(92, 9), spider(INK, RED)),
  table: tableTile(spider('#000', '#f43'), web(74, 5)),
};

const withoutSpiders: Pictures = {
  emblem: image(100, 100, rosette('#a5201f', CREAM, '#6f1213')),
  icon: icon(rosette('#a5201f', CREAM)),
  cardBack: cardBack(lattice(), rosette('#a5201f', CREAM)),
  table: tableTile(rosette('#000', '#3a7'), 'M0-30 30 0 0 30-30 0zM0-18 18 0 0 18-18 0z'),
};

/** The one place that chooses, so that the "I hate spiders" switch cannot miss a spider. */
export function picturesFor(hateSpiders: boolean): Pictures {
  return hateSpiders ? withoutSpiders : withSpiders;
}
