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
/** The one map on which `prepare` finds that its graph does not pay. */
const WITHOUT_GRAPH = 'Berlin_0_256';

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
    const [plain, prepared] = [parseMovingAiMap(text), parseMovingAiMap(text)];
    prepare(prepared);
    const grids = [
      ['jump-point', plain],
      [name === WITHOUT_GRAPH ? 'jump-point' : 'subgoal-graph', prepared],
    ] as const;
    for (const [index, scenario] of parseMovingAiScenarios(file).entries()) {
      count++;
      yield {
        name: `${name}, scenario ${index + 1}, prepared and not`,
        run() {
          for (const [algorithm, grid] of grids) {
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
