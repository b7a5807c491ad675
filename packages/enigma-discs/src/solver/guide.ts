import { finishSearch, type Search } from '#internal';
import { stickerColours } from '../puzzle/colours';
import { type Level, levelOf } from '../puzzle/levels';
import { applyTurns, type State } from '../puzzle/state';
import { allTurns, simplifyTurns, type Turn } from '../puzzle/turns';
import { startFrom } from './solve';
import type { SolveOptions, SolveProgress, SolveResult } from './types';

/**
 * A solver that keeps to its plan. Fresh solutions of neighbouring positions need not get shorter,
 * so their first turns could lead in a circle; those of a guide always reach the solved puzzle.
 */
export interface Guide {
  /** As `solve`. The hint is the first turn. On the way of the last answer it does no search. */
  hint(state: State, options?: SolveOptions): SolveResult;
  /** `hint`, step by step. */
  startHint(state: State, options?: SolveOptions): Search<SolveResult, SolveProgress>;
}

/** The rest of a solution, from one of the positions on its way. */
interface Way {
  readonly turns: readonly Turn[];
  readonly lowerBound: number;
}

function nameOf(state: State, level: Level): string {
  return `${level.colours} ${stickerColours(state, { level })}`;
}

/** The way from a position on the plan, or from one that is a turn away from it. */
function findWay(plan: ReadonlyMap<string, Way>, state: State, level: Level) {
  const ways = [[], ...allTurns.map((turn) => [turn])].flatMap((detour) => {
    const rest = plan.get(nameOf(applyTurns(state, detour), level));
    if (!rest) return [];
    const turns = simplifyTurns([...detour, ...rest.turns]);
    const lowerBound = Math.max(0, rest.lowerBound - detour.length);
    return [{ turns, lowerBound, strayed: turns.length > rest.turns.length, detour }];
  });
  const rank = (way: (typeof ways)[number]): number =>
    4 * way.turns.length + 2 * Number(way.strayed) + way.detour.length;
  return ways.sort((a, b) => rank(a) - rank(b)).at(0);
}

/** Makes a guide, which remembers its last solution. */
export function createGuide(): Guide {
  let plan = new Map<string, Way>();

  function remember(state: State, level: Level, { turns, lowerBound }: Way): void {
    plan = new Map();
    for (let played = 0; played <= turns.length; played++) {
      plan.set(nameOf(applyTurns(state, turns.slice(0, played)), level), {
        turns: turns.slice(played),
        lowerBound: Math.max(0, lowerBound - played),
      });
    }
  }

  function startHint(state: State, options: SolveOptions = {}): Search<SolveResult, SolveProgress> {
    const level = levelOf(options, state);
    const way = findWay(plan, state, level);
    const search = startFrom(state, options, way?.turns);
    const optimal = way !== undefined && way.lowerBound === way.turns.length;
    if (way && !way.strayed && (optimal || !options.optimal)) {
      const { turns, lowerBound } = way;
      const result = { status: 'solved', turns, optimal, lowerBound, work: 0 } as const;
      return { step: () => result, stop: () => result };
    }
    const keep = <Step extends SolveResult | SolveProgress>(step: Step): Step => {
      if (step.status === 'solved') remember(state, level, step);
      return step;
    };
    return { step: (work) => keep(search.step(work)), stop: () => keep(search.stop()) };
  }

  return { startHint, hint: (state, options) => finishSearch(startHint(state, options)) };
}
