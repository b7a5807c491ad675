import assert from 'node:assert/strict';
import {
  findPath,
  parseMovingAiMap,
  parseMovingAiScenarios,
  prepare,
} from '@parlour/grid-pathfinding';
import { readData } from '../reference-data';
import type { Check } from '../suites';
import { MOVING_AI_MAPS } from './maps';
import { assertClose, groundOf, walk } from './walk';

const SCENARIOS = 14_329;

/** One file rounds to two decimals, and the others to six significant digits or more. */
function marginOf(file: string, cost: number): number {
  return file.startsWith('version 1.0') ? 0.00501 : cost * 1e-5;
}

export function* checks(): Iterable<Check> {
  let count = 0;
  for (const name of MOVING_AI_MAPS) {
    const text = readData(`paths/movingai/${name}.map`);
    const file = readData(`paths/movingai/${name}.map.scen`);
    const ground = groundOf(text);
    const grids = { 'jump-point': parseMovingAiMap(text), 'subgoal-graph': parseMovingAiMap(text) };
    prepare(grids['subgoal-graph']);
    for (const [index, scenario] of parseMovingAiScenarios(file).entries()) {
      count++;
      yield {
        name: `${name}, scenario ${index + 1}, prepared and not`,
        run() {
          for (const [algorithm, grid] of Object.entries(grids)) {
            const result = findPath(grid, scenario.start, scenario.goal);
            assert(result.status === 'found', `${algorithm}: ${result.status}`);
            assert.equal(result.algorithm, algorithm);
            assertClose(result.cost, scenario.cost, marginOf(file, scenario.cost), algorithm);
            for (const form of ['cells', 'waypoints'] as const) {
              const walked = walk(ground, result[form], scenario, { neighbours: 8, form });
              assertClose(walked, result.cost, 1e-6, `${algorithm}, its ${form} walked again`);
            }
          }
        },
      };
    }
  }
  yield { name: 'every scenario was read', run: () => assert.equal(count, SCENARIOS) };
}
