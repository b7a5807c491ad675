import { requireOptions } from '#internal';
import { storeOf } from '../grid/store';
import type { Grid, Point } from '../grid/types';
import { Expansion } from './expansion';
import type { Labels } from './labels';
import { hasEqualSteps, moveNames, type Rules, readRules } from './rules';
import { SparseTable } from './sparse-table';
import type { MoveOptions, Range, RangeCell } from './types';

interface Survey {
  readonly revision: number;
  readonly labels: Labels;
  /** For each cell on which the move may end, its best label plus one. */
  readonly bestByCell: SparseTable;
  readonly best: readonly number[];
  cells?: readonly RangeCell[];
}

function survey(rules: Rules): Survey {
  const expansion = new Expansion(rules, hasEqualSteps(rules) ? 'breadth' : 'cost');
  const { labels } = expansion;
  const bestByCell = new SparseTable();
  const best: number[] = [];
  for (let label = expansion.next(); label >= 0; label = expansion.next()) {
    const slot = bestByCell.slot(labels.cell(label));
    if (bestByCell.values[slot] === 0 && expansion.canStop(label)) {
      bestByCell.values[slot] = label + 1;
      best.push(label);
    }
    expansion.expand(label);
  }
  return { revision: rules.movement.grid.revision, labels, bestByCell, best };
}

/** Every cell on which a move may end, with the best path to each. Bound it by steps or cost. */
export function reachable(
  grid: Grid,
  from: Point | readonly Point[],
  options: MoveOptions = {},
): Range {
  const store = storeOf(grid);
  const rules = readRules(store, from, requireOptions(options, moveNames));
  let known = survey(rules);

  function current(): Survey {
    if (known.revision !== store.revision) known = survey(rules);
    return known;
  }

  const labelAt = (cell: Point): number => current().bestByCell.peek(store.cellOf(cell)) - 1;

  return {
    get cells() {
      const { labels, best } = current();
      known.cells ??= best.map((label) => {
        const { x, y } = store.pointOf(labels.cell(label));
        const cost = labels.cost(label);
        return { x, y, cost, steps: labels.steps(label), turns: labels.turns(label) };
      });
      return known.cells;
    },
    has: (cell) => store.contains(cell) && labelAt(cell) >= 0,
    costTo(cell) {
      const label = labelAt(cell);
      return label < 0 ? Infinity : known.labels.cost(label);
    },
    pathTo(cell) {
      const label = labelAt(cell);
      return label < 0 ? undefined : known.labels.path(store, label);
    },
  };
}
