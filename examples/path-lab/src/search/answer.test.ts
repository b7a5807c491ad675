import { describe, expect, it } from 'vitest';
import { editing } from '../sheet/editing';
import { SCENE_IDS, sceneOf } from '../sheet/scenes';
import { answer, compare } from './answer';
import { withAlgorithm } from './question';
import { complete } from './stepwise';

describe('answers', () => {
  it.each(SCENE_IDS)('%s is a valid map with a path, by the algorithm that it names', (id) => {
    const { sheet, settings } = sceneOf(id);
    const { route, overruled } = complete(
      answer({ sheet: editing.setup(sheet), settings: { ...settings, view: 'path' } }),
    );
    expect(route[0]).toEqual(sheet.start);
    expect(sheet.goals).toContainEqual(route.at(-1));
    expect(overruled).toBeUndefined();
  });

  it('says so when the chosen algorithm cannot serve, and still finds the cheapest path', () => {
    const ask = (algorithm) => complete(answer(withAlgorithm(sceneOf('valley'), algorithm)));
    expect(ask('jump-point').overruled).toBe(true);
    expect(ask('jump-point').cost).toBeCloseTo(ask('dijkstra').cost);
  });

  it('compares the algorithms that can serve, and tints as many cells as it counts', () => {
    const halls = sceneOf('halls');
    const counts = complete(compare(halls));
    expect(counts.bfs).toBeUndefined();
    expect(counts.dijkstra).toBeGreaterThan(counts['a-star']);
    expect(counts['a-star']).toBeGreaterThan(counts['jump-point']);
    const { levels } = complete(answer(withAlgorithm(halls, 'a-star')));
    expect(levels.filter((level) => level >= 0)).toHaveLength(counts['a-star']);
  });

  it('says whether a goal is in sight', () => {
    const { sheet, settings } = sceneOf('blank');
    const sees = (radius) =>
      complete(answer({ sheet, settings: { ...settings, view: 'sight', radius } })).seesGoal;
    expect([sees(17), sees(18)]).toEqual([false, true]);
  });
});
