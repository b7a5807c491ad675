import { codedError, type StopReason } from '#internal';
import { type Engine, hopeless, knownRegions, type Outcome } from './engine';
import { Expansion } from './expansion';
import { isLess } from './heap';
import { hasEqualSteps, type Rules } from './rules';
import { estimateFor, type Target } from './target';
import type { Algorithm, UnreachableCause } from './types';

/** A query with every option checked. */
export interface Query {
  readonly rules: Rules;
  readonly target: Target;
  readonly algorithm: Algorithm | 'auto';
  readonly withCells: boolean;
  readonly maxBytes: number;
}

/** Starts the search that supports every grid and every option. */
export function startGeneralSearch(query: Query): Engine {
  const { rules, target } = query;
  let { algorithm } = query;
  if (algorithm === 'jump-point') {
    throw unsupported(
      algorithm,
      'a square grid of one cost, without cut corners, other diagonal costs, walls, links or wrapping, and one start and goal with no rules of movement',
    );
  }
  if (algorithm === 'bfs' && !hasEqualSteps(rules)) {
    throw unsupported(algorithm, 'steps that all cost the same, and no rule about turns');
  }
  const guided = algorithm === 'auto' || algorithm === 'a-star';
  const estimate = guided ? estimateFor(rules.movement, target) : undefined;
  if (algorithm === 'auto') {
    algorithm = estimate ? 'a-star' : hasEqualSteps(rules) ? 'bfs' : 'dijkstra';
  }
  const cause = obviousFailure(rules, target);
  if (cause) return hopeless(algorithm, cause);
  const expansion = new Expansion(rules, algorithm === 'bfs' ? 'breadth' : 'cost', estimate);
  return new GeneralSearch(query, algorithm, expansion);
}

function unsupported(algorithm: Algorithm, needs: string): Error {
  return codedError(
    'unsupported-algorithm',
    `To find the best path, ${algorithm} needs ${needs}. Leave out the algorithm, or use a-star.`,
    { algorithm },
  );
}

function obviousFailure(rules: Rules, target: Target): UnreachableCause | undefined {
  const { movement } = rules;
  const fits = (cell: number): boolean => movement.cost(cell) !== Infinity;
  const starts = rules.starts.filter(fits);
  if (starts.length === 0) return rules.starts.length > 0 ? 'blocked-start' : 'no-route';
  if (target.goals?.length === 0) return 'no-route';
  if (!target.goals || target.nearest || target.within > 0) return undefined;
  const goals = target.goals.filter(fits);
  if (goals.length === 0) return 'blocked-goal';
  const regions = movement.keepsBlocks ? knownRegions(movement.grid) : undefined;
  if (!regions) return undefined;
  const inReach = new Set(starts.map((start) => regions.regionOf(start)));
  return goals.some((goal) => inReach.has(regions.regionOf(goal))) ? undefined : 'no-route';
}

class GeneralSearch implements Engine {
  work = 0;
  visited: Engine['visited'];
  private readonly query: Query;
  private readonly algorithm: Algorithm;
  private readonly expansion: Expansion;
  private nearestLabel = -1;
  private nearestSpan = Infinity;

  constructor(query: Query, algorithm: Algorithm, expansion: Expansion) {
    this.query = query;
    this.algorithm = algorithm;
    this.expansion = expansion;
  }

  advance(limit: number): Outcome | undefined {
    const { expansion, algorithm } = this;
    const { target, maxBytes } = this.query;
    while (this.work < limit) {
      const label = expansion.next();
      if (label < 0) {
        if (this.nearestLabel >= 0) return this.outcome('nearest', this.nearestLabel);
        return { status: 'unreachable', cause: 'no-route', work: this.work, algorithm };
      }
      const cell = expansion.labels.cell(label);
      this.work++;
      this.visited?.add(cell);
      if (target.isGoal(cell) && expansion.canStop(label)) return this.outcome('found', label);
      if (target.nearest && expansion.canStop(label)) this.weighNearness(label);
      if (expansion.bytes > maxBytes) return this.giveUp('memory');
      expansion.expand(label);
    }
    return undefined;
  }

  giveUp(reason: StopReason): Outcome {
    const { work, algorithm, nearestLabel } = this;
    if (nearestLabel < 0) return { status: 'unknown', reason, work, algorithm };
    return { ...this.outcome('nearest', nearestLabel), status: 'nearest', reason } as Outcome;
  }

  frontier(): number[] {
    return this.expansion.frontier();
  }

  private weighNearness(label: number): void {
    const { labels } = this.expansion;
    const { rules, target } = this.query;
    // The margin lets through a span that differs from the best only by rounding.
    const span = target.tree!.span(labels.cell(label), Math.SQRT2, this.nearestSpan + 1e-6);
    if (isLess(this.nearestSpan, span)) return;
    if (!isLess(span, this.nearestSpan)) {
      const cost = labels.cost(label);
      const rival = labels.cost(this.nearestLabel);
      const straighter = rules.fewestTurns && labels.turns(label) < labels.turns(this.nearestLabel);
      if (straighter ? isLess(rival, cost) : !isLess(cost, rival)) return;
    }
    this.nearestLabel = label;
    this.nearestSpan = span;
  }

  private outcome(status: 'found' | 'nearest', label: number): Outcome {
    const { work, algorithm, query } = this;
    const { cells, ...outline } = this.expansion.labels.path(query.rules.movement.grid, label);
    return { status, ...outline, ...(query.withCells && { cells }), work, algorithm };
  }
}
