import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Point } from '../game';
import type { Sheet } from '../sheet/sheet';
import { GOAL, portalArt, START } from './art';
import { clamp, toPixel, type Viewport } from './camera';

const ART_SIZE = 24;
/** No step between neighbours is longer than this, so a longer one went through a portal. */
const LONGEST_STEP = 1.5;

interface PiecesProps {
  view: Viewport;
  sheet: Sheet;
  route: readonly Point[] | undefined;
  /** Whether the search is still spreading, so that the route is only hinted at. */
  spreading: boolean;
  cursor: Point | undefined;
  /** The first end of a portal that has no second yet. */
  entrance: Point | undefined;
}

function traceRoute(view: Viewport, route: readonly Point[]): { walked: string; leapt: string } {
  let [walked, leapt] = ['', ''];
  let before: Point | undefined;
  for (const cell of route) {
    const at = toPixel(view, cell);
    const spot = `${at.x.toFixed(1)} ${at.y.toFixed(1)}`;
    const leap = before && Math.hypot(at.x - before.x, at.y - before.y) > LONGEST_STEP * view.scale;
    if (before && leap) {
      const bow = {
        x: (before.x + at.x) / 2 + (at.y - before.y) / 6,
        y: (before.y + at.y) / 2 - (at.x - before.x) / 6,
      };
      leapt += `M${before.x} ${before.y}Q${bow.x} ${bow.y} ${spot}`;
    }
    walked += `${before && !leap ? 'L' : 'M'}${spot}`;
    before = at;
  }
  return { walked, leapt };
}

/** What lies on the map: the route, the markers and the cursor. */
export function Pieces({
  view,
  sheet,
  route,
  spreading,
  cursor,
  entrance,
}: PiecesProps): ReactNode {
  const { walked, leapt } = useMemo(() => traceRoute(view, route ?? []), [view, route]);
  const size = Math.max(20, view.scale * 1.08) / ART_SIZE;
  const line = clamp(view.scale * 0.17, 2.5, 7);
  const letter = (portal: number): ReactElement => portalArt(String.fromCharCode(65 + portal));

  function piece(kind: string, cell: Point, art: ReactElement): ReactNode {
    const { x, y } = toPixel(view, cell);
    const place = `${cell.x},${cell.y}`;
    return (
      <g
        key={place}
        className={`piece ${kind}`}
        data-cell={place}
        transform={`translate(${x} ${y}) scale(${size})`}
      >
        <circle cy="1.5" r="12.2" fill="#0004" />
        {art}
      </g>
    );
  }

  const at = cursor && toPixel(view, cursor);
  const reach = Math.max(8, view.scale);
  const outline =
    at &&
    view.layout.corners.map(({ x, y }) => `${at.x + x * reach},${at.y + y * reach}`).join(' ');
  return (
    <svg className="layer" aria-hidden="true">
      <g className="route" data-spreading={spreading || undefined}>
        <path d={walked + leapt} stroke="#fff" strokeWidth={line + 3} strokeOpacity="0.8" />
        <path d={walked} stroke="#a31f34" strokeWidth={line} />
        <path d={leapt} stroke="#5b35a5" strokeWidth={line} strokeDasharray={`0.1 ${line * 2}`} />
      </g>
      {sheet.portals.flatMap((ends, index) =>
        ends.map((end) => piece('portal', end, letter(index))),
      )}
      {entrance && piece('entrance', entrance, letter(sheet.portals.length))}
      {sheet.goals.map((goal) => piece('goal', goal, GOAL))}
      {piece('start', sheet.start, START)}
      {outline && (
        <g className="cursor" fill="none">
          <polygon points={outline} stroke="#fff" strokeWidth="4" />
          <polygon points={outline} stroke="#14345c" strokeWidth="2" />
        </g>
      )}
    </svg>
  );
}
