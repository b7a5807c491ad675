import { expect, it } from 'vitest';
import { folderWith, parlour, parlourJson } from '../testing/terminal';

const scenarios = (...lines) => `version 1\n${lines.map((line) => `0 ${line}\n`).join('')}`;
const strip = 'type octile\nheight 1\nwidth 3\nmap\n...\n';

it('names each scenario whose cost is wrong', async () => {
  const stdin = scenarios(
    'yard.map 6 4 0 0 5 3 7.41421',
    'yard.map 6 4 0 0 5 0 5.001',
    'yard.map 6 4 0 0 1 1 2',
  );
  expect(await parlour('path check -', { stdin })).toMatchObject({
    code: 1,
    out: `Scenario 2, 0,0 to 5,0: the file says 5.001, but the best is 5.
Scenario 3, 0,0 to 1,1: the file says 2, but there is no path.
Mismatch: 2 of 3 scenarios.
`,
  });
  expect((await parlourJson('path check -', { stdin })).mismatches[1]).toEqual({
    scenario: 3,
    start: { x: 0, y: 0 },
    goal: { x: 1, y: 1 },
    expected: 2,
    cost: null,
  });
});

it.each([
  ['7.41', 0],
  ['7.42', 1],
  ['7', 1],
  ['7.4140', 1],
])('judges the rounded cost %s with exit code %d', async (cost, exit) => {
  const stdin = scenarios(...Array(200).fill(`yard.map 6 4 0 0 5 3 ${cost}`));
  expect(await parlourJson('path check -', { stdin })).toMatchObject({ exit, total: 200 });
});

it.each([
  ['at its path', 'in/maps/strip.map', ''],
  ['beside the scenarios', 'in/strip.map', ''],
  ['under their own name', 'in/tests.map', ''],
  ['where --map says', 'other', '--map other'],
])('finds the map %s', async (_, file, flags) => {
  const folder = folderWith({
    'in/tests.map.scen': scenarios('maps/strip.map 3 1 0 0 2 0 2'),
    [file]: strip,
  });
  expect(await parlourJson(`path check in/tests.map.scen ${flags}`, { folder })).toMatchObject({
    exit: 0,
    total: 1,
  });
});

it('checks each scenario on its own map', async () => {
  const stdin = scenarios(
    'strip.map 3 1 0 0 2 0 2',
    'yard.map 6 4 0 0 5 0 5',
    'old/strip.map 3 1 0 0 1 0 1',
  );
  const folder = folderWith({ 'strip.map': strip });
  expect(await parlourJson('path check -', { stdin, folder })).toMatchObject({
    counts: { agreed: 3 },
  });
});

it.each([
  [scenarios('lost.map 6 4 0 0 5 0 5'), 'missing-file'],
  [scenarios('yard.map 9 9 0 0 5 0 5'), 'wrong-map'],
  [scenarios(), 'invalid-scenario'],
])('refuses %j', async (stdin, code) => {
  expect(await parlourJson('path check -', { stdin })).toMatchObject({ exit: 2, code });
});

it('does not count a search that was cut short as agreed', async () => {
  expect(await parlourJson('path check yard.map.scen --max-work 1')).toMatchObject({
    exit: 3,
    counts: { agreed: 0, mismatch: 0, unknown: 3 },
  });
});
