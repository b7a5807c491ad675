// Manhattan distance plus linear conflicts. Tiles that are in their own row cannot pass each other
// there, so all but the longest ordered run of them must step out and back. Columns are the same.
import { range } from './board';

/** A lower bound on the moves that sort a position: a string whose character codes are the tiles. */
export function createEstimate(size: number): (position: string) => number {
  // For each tile, the row and column in which it belongs. The empty cell has none.
  const homeRow = range(size ** 2).map((tile) => Math.floor((tile - 1) / size));
  const homeColumn = range(size ** 2).map((tile) => (tile - 1) % size);
  /** The least tile that ends an ordered run of each length. */
  const runEnds = new Uint8Array(size);

  function lineCost(position: string, line: number, homes: number[], stride: number): number {
    const first = stride === 1 ? line * size : line;
    let cost = 0;
    let longest = 0;
    for (let step = 0; step < size; step++) {
      const tile = position.charCodeAt(first + step * stride);
      if (tile === 0) continue;
      const away = Math.abs(homes[tile]! - line);
      cost += away;
      if (away > 0) continue;
      let length = 0;
      while (length < longest && runEnds[length]! < tile) length++;
      runEnds[length] = tile;
      if (length === longest) longest++;
      else cost += 2;
    }
    return cost;
  }

  return (position) => {
    let total = 0;
    for (let line = 0; line < size; line++) {
      total += lineCost(position, line, homeRow, 1) + lineCost(position, line, homeColumn, size);
    }
    return total;
  };
}
