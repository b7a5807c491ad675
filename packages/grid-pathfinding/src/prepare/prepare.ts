import type { FastEngine } from '../fast/cell-engine';
import { isPlain, type Memory, type Shortcuts, suitsFastSearch } from '../fast/workshop';
import { storeOf } from '../grid/store';
import type { Grid } from '../grid/types';
import { exactRegions } from './regions';
import { buildSubgoalGraph, type SubgoalGraph } from './subgoal-graph';
import { SubgoalSearch } from './subgoal-search';

class SubgoalShortcuts implements Shortcuts {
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

/**
 * Makes later searches on this grid faster. Any grid learns its regions, so that an unreachable goal
 * is answered at once; a plain one also gets a graph of its corners. An edit drops that graph, and
 * searches run as before until `prepare` is called again.
 */
export function prepare(grid: Grid): void {
  const store = storeOf(grid);
  if (store.prepared) return;
  exactRegions(store);
  const graph = suitsFastSearch(store) && isPlain(store) ? buildSubgoalGraph(store) : undefined;
  store.derived.shortcuts = graph && new SubgoalShortcuts(graph);
  store.preparedRevision = store.revision;
}
