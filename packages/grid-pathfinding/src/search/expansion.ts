// The general search. Its state is a cell and, where turns matter, a heading. Under a step limit a
// dearer path may be the only one short enough, so a state is expanded again for each path that is
// shorter than all the cheaper ones. Paths come out cheapest first, as in Dijkstra's algorithm.
import { Heap, isLess } from './heap';
import { Labels } from './labels';
import { NO_HEADING, type Rules } from './rules';
import { SparseTable } from './sparse-table';

/** A consistent lower bound on the cost from a cell to the goal. */
export type Estimate = (cell: number) => number;

/** Offsets in a state's slot: its best label plus one, and its fewest expanded steps plus one. */
const BEST = 0;
const EXPANDED = 1;

/** Hands out the best paths from the starts, one at a time. */
export class Expansion {
  readonly labels = new Labels();
  private readonly states = new SparseTable();
  /** Absent in a breadth-first search, where the labels are made in the right order. */
  private readonly heap: Heap | undefined;
  private nextInLine = 0;
  private readonly rules: Rules;
  private readonly estimate: Estimate | undefined;
  private readonly tracksHeading: boolean;
  private readonly limitsSteps: boolean;

  constructor(rules: Rules, order: 'breadth' | 'cost', estimate?: Estimate) {
    this.rules = rules;
    this.estimate = estimate;
    this.heap = order === 'cost' ? new Heap() : undefined;
    this.tracksHeading = rules.turnCost > 0 || rules.fewestTurns;
    this.limitsSteps = rules.maxSteps !== Infinity;
    rules.starts.forEach((start, index) => {
      if (rules.movement.cost(start) === Infinity) return;
      this.offer(start, rules.headings[index]!, -1, 0, 0);
    });
  }

  get bytes(): number {
    return this.labels.bytes + this.states.values.byteLength + (this.heap?.bytes ?? 0);
  }

  /** The next label to expand, or -1 when there is none. */
  next(): number {
    const { heap, labels, states } = this;
    while (heap ? heap.size > 0 : this.nextInLine < labels.count) {
      const label = heap ? heap.pop() : this.nextInLine++;
      const slot = this.slotOf(labels.cell(label), labels.heading(label));
      if (this.isExpanded(slot, labels.steps(label))) continue;
      states.values[slot + EXPANDED] = labels.steps(label) + 1;
      return label;
    }
    return -1;
  }

  /** Whether a move may end with this label. */
  canStop(label: number): boolean {
    const { noStop } = this.rules;
    const { labels } = this;
    return !noStop || labels.steps(label) === 0 || !noStop(labels.cell(label));
  }

  /** Offers every step onward from a label. */
  expand(label: number): void {
    const { labels } = this;
    const { movement, endsMove, turnCost, maxSteps } = this.rules;
    const { grid } = movement;
    const cell = labels.cell(label);
    const steps = labels.steps(label);
    if (steps >= maxSteps || (endsMove && steps > 0 && endsMove(cell))) return;
    const heading = labels.heading(label);
    const cost = labels.cost(label);
    const turns = labels.turns(label);
    const y = (cell / grid.width) | 0;
    const x = cell - y * grid.width;
    for (const direction of grid.directions) {
      const next = grid.cellAt(x + grid.stepX(y, direction), y + grid.stepY(x, direction));
      const step = next < 0 ? Infinity : movement.step(cell, direction, next);
      if (step === Infinity) continue;
      const turn = heading === direction || heading === NO_HEADING ? 0 : 1;
      this.offer(next, direction, label, cost + step + turn * turnCost, turns + turn);
    }
    const links = grid.linksFrom.size > 0 ? grid.linksFrom.get(cell) : undefined;
    if (!links) return;
    for (const [next, step] of links) {
      if (movement.cost(next) !== Infinity) this.offer(next, NO_HEADING, label, cost + step, turns);
    }
  }

  /** The cells of the labels that wait. */
  frontier(): number[] {
    const { heap, labels, nextInLine } = this;
    const waiting =
      heap?.items() ?? Array.from({ length: labels.count - nextInLine }, (_, i) => nextInLine + i);
    return waiting.map((label) => labels.cell(label));
  }

  private slotOf(cell: number, heading: number): number {
    return this.states.slot(this.tracksHeading ? cell * (NO_HEADING + 1) + heading : cell);
  }

  private isExpanded(slot: number, steps: number): boolean {
    const fewest = this.states.values[slot + EXPANDED]! - 1;
    return fewest >= 0 && (!this.limitsSteps || fewest <= steps);
  }

  private offer(cell: number, heading: number, parent: number, cost: number, turns: number): void {
    const { labels, states } = this;
    const { maxCost, fewestTurns } = this.rules;
    if (isLess(maxCost, cost)) return;
    const steps = parent < 0 ? 0 : labels.steps(parent) + 1;
    const slot = this.slotOf(cell, heading);
    if (this.isExpanded(slot, steps)) return;
    const best = states.values[slot + BEST]! - 1;
    const improves =
      best < 0 ||
      isLess(cost, labels.cost(best)) ||
      (fewestTurns && turns < labels.turns(best) && !isLess(labels.cost(best), cost));
    if (!improves && !(this.limitsSteps && steps < labels.steps(best))) return;
    const label = labels.add(cell, heading, parent, cost, turns);
    if (improves) states.values[slot + BEST] = label + 1;
    const left = this.estimate ? this.estimate(cell) : 0;
    // Between equal costs: fewer turns if they count, then nearer the goal, then the earlier label.
    const rank = this.estimate ? left : label;
    this.heap?.push(label, cost + left, (fewestTurns ? turns : 0) + rank / (rank + 1e6));
  }
}
