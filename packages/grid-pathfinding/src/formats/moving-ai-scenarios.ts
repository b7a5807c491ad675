import { codedError, invalidOption, quote, splitLines } from '#internal';
import type { Point } from '../grid/types';
import { readLines } from './lines';

/** One query of a MovingAI `.scen` file. */
export interface MovingAiScenario {
  /** Scenarios of about the same length share a bucket. */
  readonly bucket: number;
  /** The name of the map, as the file gives it. */
  readonly map: string;
  /** The map's columns. */
  readonly width: number;
  /** The map's rows. */
  readonly height: number;
  /** Where the path starts. */
  readonly start: Point;
  /** Where it ends. */
  readonly goal: Point;
  /** The best cost with 8 neighbours and no cut corners, as rounded in the file. */
  readonly cost: number;
}

const LONGEST_FILE = 2 ** 25;
const LONGEST_LINE = 4096;
const WHOLE_FIELDS = ['width', 'height', 'start x', 'start y', 'goal x', 'goal y'];

/** Reads a MovingAI `.scen` file, with tabs or spaces between its fields. */
export function parseMovingAiScenarios(text: string): MovingAiScenario[] {
  const scenarios: MovingAiScenario[] = [];
  let isEmpty = true;
  for (const [index, raw] of readLines('The file', text, LONGEST_FILE).entries()) {
    const line = raw.trim();
    if (line === '') continue;
    if (line.length > LONGEST_LINE) throw invalid(index + 1, 'is far too long for a scenario');
    const version = isEmpty ? /^version\s+(.*)$/i.exec(line)?.[1] : undefined;
    isEmpty = false;
    if (version === undefined) scenarios.push(readScenario(line, index + 1));
    else if (Number(version) !== 1) {
      throw invalid(index + 1, `names version ${quote(version)}; only version 1 is read`);
    }
  }
  if (isEmpty) throw codedError('invalid-scenario', 'The file is empty.', { line: 1 });
  return scenarios;
}

function readScenario(text: string, line: number): MovingAiScenario {
  const fields = text.split(/\s+/);
  if (fields.length < 9) {
    throw invalid(line, `should have 9 fields, but has ${fields.length}: ${quote(text)}`);
  }
  const whole = (name: string, field: string): number => {
    if (/^\d{1,9}$/.test(field)) return Number(field);
    throw invalid(line, `gives the ${name} as ${quote(field)}, which is no whole number`);
  };
  const bucket = whole('bucket', fields[0]!);
  // The map's name may hold spaces, so the numbers are counted from the end.
  const numbers = WHOLE_FIELDS.map((name, index) => whole(name, fields.at(index - 7)!));
  const [width = 0, height = 0] = numbers;
  const point = (name: string, at: number): Point => {
    const [x = 0, y = 0] = numbers.slice(at);
    if (x < width && y < height) return { x, y };
    throw invalid(line, `puts the ${name} at (${x}, ${y}), outside a map of ${width} × ${height}`);
  };
  const written = fields.at(-1)!;
  const cost = /^\d[\d.,e+-]*$/i.test(written) ? Number(written.replace(',', '.')) : Number.NaN;
  if (!Number.isFinite(cost)) throw invalid(line, `gives the length as ${quote(written)}`);
  const map = fields.slice(1, -7).join(' ');
  return { bucket, map, width, height, start: point('start', 2), goal: point('goal', 4), cost };
}

function invalid(line: number, cause: string): Error {
  return codedError('invalid-scenario', `Line ${line} ${cause}.`, { line });
}

/** Writes scenarios as a MovingAI `.scen` file of version 1. */
export function formatMovingAiScenarios(scenarios: readonly MovingAiScenario[]): string {
  if (!Array.isArray(scenarios)) throw invalidOption('scenarios', 'a list', scenarios);
  const lines = scenarios.map((scenario: Partial<MovingAiScenario> | null, index) => {
    const { bucket, map, width, height, start, goal, cost } = scenario ?? {};
    const fields = [bucket, map, width, height, start?.x, start?.y, goal?.x, goal?.y, cost];
    const isName = typeof map === 'string' && splitLines(map).length === 1;
    if (!isName) throw invalid(index + 2, `would give the map as ${quote(map)}`);
    const text = fields.map((field, at) => (at === 1 ? map : quote(field))).join('\t');
    // What could not be read back is refused.
    readScenario(text.trim(), index + 2);
    return text;
  });
  return `${['version 1', ...lines].join('\n')}\n`;
}
