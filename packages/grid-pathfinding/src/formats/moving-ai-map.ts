import { codedError, quote, requireOptions, tidyLine } from '#internal';
import { requireSide } from '../grid/layout';
import { gridNames } from '../grid/options';
import type { Grid, GridOptions, Legend } from '../grid/types';
import { readLines } from './lines';
import { formatGrid, LONGEST_MAP, readRows } from './text';

/** Ground and swamp are open. Out of bounds, trees and water are blocked. */
const LEGEND: Legend = { '.': 1, G: 1, S: 1, '@': Infinity, O: Infinity, T: Infinity, W: Infinity };

const LONGEST_HEADER_LINE = 200;

/** Reads a MovingAI `.map` file, with 8 neighbours by default. A cell's terrain is its letter. */
export function parseMovingAiMap(text: string, options: GridOptions = {}): Grid {
  requireOptions(options, gridNames);
  const lines = readLines('The map', text, LONGEST_MAP);
  const { width, height, end } = readHeader(lines);
  const body = lines.slice(end).map((line) => line.trim());
  const first = body.findIndex((row) => row !== '');
  const rows = body.slice(first, body.findLastIndex((row) => row !== '') + 1);
  if (rows.length !== height) {
    throw codedError('invalid-map', `The header says ${height} rows, but ${rows.length} follow.`, {
      line: end + first + Math.min(rows.length, height) + 1,
    });
  }
  const neighbours = options.neighbours ?? (options.hex ? 6 : 8);
  return readRows(
    rows.map((row) => row.toUpperCase()),
    width,
    end + first + 1,
    new Map(Object.entries(LEGEND)),
    { ...options, neighbours },
  );
}

function readHeader(lines: readonly string[]): { width: number; height: number; end: number } {
  const sides: { width?: number; height?: number } = {};
  for (const [index, text] of lines.entries()) {
    if (text.trim() === '') continue;
    const line = index + 1;
    const refuse = (cause: string): Error =>
      codedError('invalid-map', `Line ${line} ${cause}.`, { line });
    const words = tidyLine(text.trim().slice(0, LONGEST_HEADER_LINE)).toLowerCase().split(' ');
    const [word, value = ''] = words;
    if (word === 'map' && words.length === 1) {
      const { width, height } = sides;
      if (width && height) return { width, height, end: line };
      throw refuse(`starts the map before its ${width ? 'height' : 'width'} is given`);
    }
    if (word === 'type' && words.length === 2) {
      if (value !== 'octile') throw refuse(`names the type ${quote(value)}; only octile is read`);
    } else if ((word === 'width' || word === 'height') && words.length === 2) {
      if (!/^0*[1-9]\d*$/.test(value)) throw refuse(`gives the ${word} as ${quote(value)}`);
      if (sides[word]) throw refuse(`gives the ${word} a second time`);
      sides[word] = requireSide(word, Number(value));
    } else {
      throw refuse(`should give the type, height or width, or say "map", but is ${quote(text)}`);
    }
  }
  throw codedError('invalid-map', 'The file ends before the line "map".', { line: lines.length });
}

/** Writes a grid whose cells are all blocked or of cost 1 as a MovingAI `.map` file. */
export function formatMovingAiMap(grid: Grid): string {
  const rows = formatGrid(grid, { legend: LEGEND });
  return `type octile\nheight ${grid.height}\nwidth ${grid.width}\nmap\n${rows}`;
}
