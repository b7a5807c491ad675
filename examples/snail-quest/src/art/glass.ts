/** One stroke of the glass, in cells. */
export interface GlassStroke {
  readonly path: string;
  readonly colour: string;
  readonly width: number;
  /** How far down and to the right it is drawn. */
  readonly shift: number;
}

/**
 * The walls of a maze, as strokes with round ends. A line runs from each wall to the walls beside
 * it, so lines, corners, tees and crosses come about by themselves.
 */
export function glassStrokes(rows: readonly string[]): GlassStroke[] {
  const isWall = (x: number, y: number): boolean => rows[y]?.[x] === '1';
  let tubes = '';
  let infill = '';
  let glints = '';
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (!isWall(x, y)) continue;
      const from = `M${x + 0.5} ${y + 0.5}`;
      const [right, below] = [isWall(x + 1, y), isWall(x, y + 1)];
      if (right) tubes += `${from}h1`;
      if (below) tubes += `${from}v1`;
      const isFirst = !isWall(x - 1, y) && !isWall(x, y - 1);
      // A wall on its own is squared off, or it would pass for a bubble.
      if (isFirst && !right && !below) {
        tubes += `${from}m-.07-.07h.14m0 0v.14m0 0h-.14m0 0v-.14`;
        glints += `${from}m-.07-.07h.24m-.24 0v.24`;
      }
      // A square of four walls is one block, with no hole and no light inside it.
      if (right && below && isWall(x + 1, y + 1)) infill += `${from}l1 1m0-1l-1 1`;
      if (right && !(isWall(x, y - 1) && isWall(x + 1, y - 1))) glints += `${from}h1`;
      if (below && !(isWall(x - 1, y) && isWall(x - 1, y + 1))) glints += `${from}v1`;
    }
  });
  const path = tubes + infill;
  return [
    { path, colour: '#02132b55', width: 0.7, shift: 0.07 },
    { path, colour: '#9ef0ffd0', width: 0.68, shift: 0 },
    { path, colour: '#12709fe0', width: 0.6, shift: 0 },
    { path, colour: '#5fdcf04d', width: 0.46, shift: 0.04 },
    { path: glints, colour: '#ffffffa8', width: 0.07, shift: -0.17 },
  ];
}
