import type { FastEngine } from '../fast/cell-engine';
import {
  hasRoomToJump,
  isPlain,
  type Memory,
  type Shortcuts,
  suitsFastSearch,
  Workshop,
} from '../fast/workshop';
import { type GridStore, storeOf } from '../grid/store';
import type { Grid } from '../grid/types';
import { exactRegions } from './regions';
import { buildSubgoalGraph, type SubgoalGraph } from './subgoal-graph';
import { SubgoalSearch } from './subgoal-search';
import { graphPays } from './trial';

export class SubgoalShortcuts implements Shortcuts {
  private readonly graph: SubgoalGraph;
  private shared: SubgoalSearch | undefined;

  constructor(graph: SubgoalGraph) {
    this.graph = graph;
  }

  engine(memory: Memory): FastEngine {
    if (memory === 'own') return new SubgoalSearch(this.graph);
    this.shared ??= new SubgoalSearch(this.graph);
    return this.shared;
  }

  edited(): void {
    this.graph.grid.derived.shortcuts = undefined;
  }
}

function worthwhileShortcuts(grid: GridStore): Shortcuts | undefined {
  const graph = suitsFastSearch(grid) && isPlain(grid) ? buildSubgoalGraph(grid) : undefined;
  if (!graph) return undefined;
  const workshop = Workshop.of(grid);
  const without = hasRoomToJump(grid) ? workshop.jumpPointSearch('own') : workshop.aStar('own');
  return graphPays(grid, new SubgoalSearch(graph), without)
    ? new SubgoalShortcuts(graph)
    : undefined;
}

/**
 * Makes later searches on this grid faster. Any grid learns its regions, so that an unreachable goal
 * is answered at once; a plain one also gets a graph of its corners, if a trial shows that it pays.
 * An edit drops that graph, and searches run as before until `prepare` is called again.
 */
export function prepare(grid: Grid): void {
  const store = storeOf(grid);
  if (store.prepared) return;
  exactRegions(store);
  store.derived.shortcuts = worthwhileShortcuts(store);
  store.preparedRevision = store.revision;
}
