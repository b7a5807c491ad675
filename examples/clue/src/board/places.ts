import { PLANS, type Point } from '../art/floor-plan';
import type { ClueView, Place } from '../game';

const ABREAST = 4;
const SPACING = 1.3;

export function roomOf(place: Place | undefined): string | undefined {
  return place && 'room' in place ? place.room : undefined;
}

export function placeKey(place: Place): string {
  return 'room' in place ? place.room : `${place.x},${place.y}`;
}

/** The middle of a place, in squares. */
export function centreOf(place: Place): Point {
  return 'room' in place ? PLANS.get(place.room)!.centre : [place.x + 0.5, place.y + 0.5];
}

/** Where each suspect and weapon is drawn. Those in one room stand in rows round its middle. */
export function arrangePieces({
  tokens,
  weapons,
}: Pick<ClueView, 'tokens' | 'weapons'>): Map<string, Point> {
  const pieces: [string, Place][] = [
    ...Object.entries(tokens),
    ...Object.entries(weapons).map(([name, room]): [string, Place] => [name, { room }]),
  ];
  return new Map(
    pieces.map(([name, place]) => {
      const company = pieces.filter(([, other]) => placeKey(other) === placeKey(place));
      const index = company.findIndex(([other]) => other === name);
      const rows = Math.ceil(company.length / ABREAST);
      const abreast = Math.ceil(company.length / rows);
      const row = Math.floor(index / abreast);
      const inRow = Math.min(abreast, company.length - row * abreast);
      const [x, y] = centreOf(place);
      return [
        name,
        [x + ((index % abreast) - (inRow - 1) / 2) * SPACING, y + (row - (rows - 1) / 2) * SPACING],
      ];
    }),
  );
}

/** The place with the least cost, if any has a finite one. */
function cheapest(places: readonly Place[], cost: (centre: Point) => number): Place | undefined {
  const costs = places.map((place) => cost(centreOf(place)));
  const least = Math.min(...costs);
  return Number.isFinite(least) ? places[costs.indexOf(least)] : undefined;
}

/** The nearest place within `reach` squares of a point. */
export function nearest(places: readonly Place[], [x, y]: Point, reach: number): Place | undefined {
  return cheapest(places, ([toX, toY]) => {
    const distance = Math.hypot(toX - x, toY - y);
    return distance <= reach ? distance : Number.POSITIVE_INFINITY;
  });
}

/** Where an arrow key leads: the nearest place that way, the straighter the better. */
export function nextTowards(
  places: readonly Place[],
  from: Place,
  [dx, dy]: Point,
): Place | undefined {
  const [x, y] = centreOf(from);
  return cheapest(places, ([toX, toY]) => {
    const ahead = (toX - x) * dx + (toY - y) * dy;
    const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
    return ahead > 0 ? ahead + 2 * aside : Number.POSITIVE_INFINITY;
  });
}
