/** Drawing units to a square of the board. */
export const UNIT = 20;
export const COLUMNS = 24;
export const ROWS = 25;

export type Point = readonly [x: number, y: number];

/** How a room of the classic board is drawn. All measures are in squares. */
export interface RoomPlan {
  readonly outline: readonly Point[];
  /** The id of its floor's pattern. */
  readonly floor: string;
  readonly label: Point;
  /** Where the pieces in it gather. */
  readonly centre: Point;
  /** The part that its card shows: left, top and side. */
  readonly crop: readonly [x: number, y: number, side: number];
}

function corners(text: string): Point[] {
  return text.split(' ').map((pair) => pair.split(',').map(Number) as unknown as Point);
}

export const PLANS: ReadonlyMap<string, RoomPlan> = new Map<string, RoomPlan>([
  [
    'Study',
    {
      outline: corners('0,0 6,0 6,1 7,1 7,4 0,4'),
      floor: 'dark-boards',
      label: [3.6, 3.55],
      centre: [3.5, 1.7],
      crop: [1.6, 0.1, 3.4],
    },
  ],
  [
    'Hall',
    {
      outline: corners('9,0 15,0 15,7 9,7'),
      floor: 'marble',
      label: [12, 6.1],
      centre: [12, 3.7],
      crop: [9.1, 0.1, 5.8],
    },
  ],
  [
    'Lounge',
    {
      outline: corners('18,0 24,0 24,6 17,6 17,1 18,1'),
      floor: 'boards',
      label: [20.7, 5.5],
      centre: [20.8, 2.7],
      crop: [18.4, 0.1, 4.9],
    },
  ],
  [
    'Library',
    {
      outline: corners('1,6 6,6 6,7 7,7 7,10 6,10 6,11 1,11 1,10 0,10 0,7 1,7'),
      floor: 'dark-boards',
      label: [3.5, 10.05],
      centre: [3.5, 8],
      crop: [1.3, 6.1, 4.4],
    },
  ],
  [
    'Dining Room',
    {
      outline: corners('16,9 24,9 24,16 19,16 19,15 16,15'),
      floor: 'parquet',
      label: [20.2, 14.75],
      centre: [20.1, 12.1],
      crop: [17.3, 9.2, 5.7],
    },
  ],
  [
    'Billiard Room',
    {
      outline: corners('0,12 6,12 6,17 0,17'),
      floor: 'carpet',
      label: [3, 16.2],
      centre: [3, 14],
      crop: [0.8, 12.1, 4.4],
    },
  ],
  [
    'Conservatory',
    {
      outline: corners('1,19 5,19 5,20 6,20 6,24 0,24 0,20 1,20'),
      floor: 'terracotta',
      label: [3, 23.05],
      centre: [3, 21.1],
      crop: [0.6, 19.2, 4.7],
    },
  ],
  [
    'Ballroom',
    {
      outline: corners('8,17 16,17 16,23 14,23 14,24 10,24 10,23 8,23'),
      floor: 'pale-parquet',
      label: [12.2, 22.3],
      centre: [12, 19.7],
      crop: [8.1, 17.1, 6.4],
    },
  ],
  [
    'Kitchen',
    {
      outline: corners('18,18 23,18 23,19 24,19 24,24 18,24'),
      floor: 'tiles',
      label: [20.8, 22.7],
      centre: [20.8, 20.5],
      crop: [19, 19, 4.9],
    },
  ],
]);

/** An outline as the `points` of a polygon, in drawing units. */
export function pointsOf(outline: readonly Point[]): string {
  return outline.map(([x, y]) => `${x * UNIT},${y * UNIT}`).join(' ');
}
