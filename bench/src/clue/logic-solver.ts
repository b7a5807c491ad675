import { createRequire } from 'node:module';
import type { Evidence, NotebookMark } from '@parlour/clue-deduction';

type Formula = string | object;

interface Solution {
  getTrueVars(): string[];
}

interface Logic {
  Solver: new () => {
    require(formula: Formula | readonly Formula[]): void;
    forbid(formula: Formula | readonly Formula[]): void;
    solve(): Solution | null;
    solveAssuming(formula: Formula): Solution | null;
  };
  exactlyOne(terms: readonly string[]): Formula;
  or(terms: readonly string[]): Formula;
  and(terms: readonly string[]): Formula;
  sum(terms: readonly string[]): object;
  constantBits(value: number): object;
  equalBits(a: object, b: object): Formula;
  disablingAssertions<T>(body: () => T): T;
}

const logic: Logic = createRequire(import.meta.url)('logic-solver');

const term = (card: string, holder: string): string => `has ${card} ${holder}`;

function encode({
  categories,
  players,
  faceUp = [],
  events,
}: Evidence): InstanceType<Logic['Solver']> {
  const solver = new logic.Solver();
  const cards = categories.flatMap((category) => category.cards);
  const holders = [...players.map(({ name }) => name), 'envelope'];
  const held = (some: readonly string[], holder: string): string[] =>
    some.map((card) => term(card, holder));
  for (const card of cards) {
    const places = holders.map((holder) => term(card, holder));
    if (faceUp.includes(card)) solver.forbid(places);
    else solver.require(logic.exactlyOne(places));
  }
  for (const category of categories)
    solver.require(logic.exactlyOne(held(category.cards, 'envelope')));
  for (const { name, handSize } of players)
    solver.require(logic.equalBits(logic.sum(held(cards, name)), logic.constantBits(handSize)));
  for (const event of events) {
    if (event.type === 'hand') solver.require(held(event.cards, event.player));
    if (event.type === 'reveal') solver.require(term(event.card, event.player));
    if (event.type === 'accusation')
      solver[event.correct ? 'require' : 'forbid'](logic.and(held(event.cards, 'envelope')));
    if (event.type !== 'suggestion') continue;
    for (const player of event.passed) solver.forbid(held(event.cards, player));
    for (const { player, card } of event.refuted)
      solver.require(logic.or(held(card ? [card] : event.cards, player)));
  }
  return solver;
}

/**
 * The yes, no and unknown marks by logic-solver, used as well as we know how: its own checks are
 * off, one solver serves all the queries, and a cell that some model has already shown both ways
 * is not asked about.
 */
export function marksBySat(evidence: Evidence): Record<string, Record<string, NotebookMark>> {
  return logic.disablingAssertions(() => {
    const solver = encode(evidence);
    const first = new Set(solver.solve()!.getTrueVars());
    const varies = new Set<string>();
    function markOf(cell: string): NotebookMark {
      if (varies.has(cell)) return 'unknown';
      const other = solver.solveAssuming(first.has(cell) ? `-${cell}` : cell);
      if (!other) return first.has(cell) ? 'yes' : 'no';
      const second = new Set(other.getTrueVars());
      for (const name of [...first, ...second])
        if (first.has(name) !== second.has(name)) varies.add(name);
      return 'unknown';
    }
    const holders = [...evidence.players.map(({ name }) => name), 'envelope'];
    const cards = evidence.categories.flatMap((category) => category.cards);
    return Object.fromEntries(
      cards.map((card) => [
        card,
        Object.fromEntries(holders.map((holder) => [holder, markOf(term(card, holder))])),
      ]),
    );
  });
}
