import { type OptionNames, requireOptions } from '#internal';
import { historyNames, requireFunction, requireStepOptions } from '../arguments';
import { createHistory, extend } from '../history/history';
import type { Recorder } from '../history/recorder';
import { Timeline } from '../history/timeline';
import type { HistorySnapshot, PlayResult, StepOptions } from '../history/types';
import { States } from './states';
import type { Log, LogOptions } from './types';

const logNames: OptionNames<LogOptions<unknown, unknown>> = {
  initial: true,
  apply: true,
  check: true,
  combine: true,
  snapshotEvery: true,
  ...historyNames,
};

/** The history of a pure reducer: undo, redo, branches, groups and marks. */
export function createLog<State, Move>(options: LogOptions<State, Move>): Log<State, Move> {
  requireOptions(options, logNames);
  const { initial, apply, check, combine, branches, limit, snapshotEvery } = options;
  requireFunction('apply', apply);
  if (check !== undefined) requireFunction('check', check);
  if (combine !== undefined) requireFunction('combine', combine);
  const timeline = new Timeline<Move, State>(
    initial,
    { branches, limit, snapshotEvery },
    (tree) => new States(tree, apply, combine),
  );
  const { log, recorder } = readStates(timeline, (state) => ({ state }));
  return extend(log, {
    play(move: Move, step?: StepOptions): PlayResult {
      requireStepOptions(step);
      return recorder.play(move, step, check, apply);
    },
  });
}

/** All of a log but `play`, in which a session differs. */
export function readStates<State, Move, Extras extends { readonly state: State }>(
  timeline: Timeline<Move, State>,
  extras: (state: State) => Extras,
): {
  log: Omit<Log<State, Move, HistorySnapshot & Extras>, 'play'>;
  recorder: Recorder<Move, State>;
} {
  const { history, recorder } = createHistory(timeline, extras);
  const log = extend(history, {
    get state() {
      return recorder.state;
    },
    stateAt(position: number, branch?: number): State {
      const limb = branch === undefined ? timeline.tree.trunk : timeline.limbOf(branch);
      const depth = timeline.depthOf(position, limb);
      const here = limb === timeline.tree.trunk && depth === timeline.cursor;
      return here ? timeline.state : recorder.guard(() => timeline.engine.stateAt(limb, depth));
    },
  });
  return { log, recorder };
}
