import { codedError, quote, requireOptions } from '#internal';
import { historyNames, requireStepOptions } from '../arguments';
import { createHistory, extend } from '../history/history';
import { runAll } from '../history/listeners';
import { type Engine, Timeline } from '../history/timeline';
import type { History, HistoryOptions, StepOptions } from '../history/types';

/** A change to something mutable, and the way back. One that throws should have changed nothing. */
export interface Command {
  do(): void;
  undo(): void;
  /** The label of its step, unless the call gives another. */
  readonly label?: string;
}

/** The history of a mutable scene. */
export interface CommandLog<Move extends Command = Command> extends History<Move> {
  /** Calls `command.do()` and files the command. */
  execute(command: Move, options?: StepOptions): void;
  /** Files a command whose work has been done already. */
  record(command: Move, options?: StepOptions): void;
}

/** Undoes one list and does another. If a command throws, those before it are reversed. */
function runThrough(undone: readonly Command[], played: readonly Command[]): void {
  let undid = 0;
  let did = 0;
  try {
    for (; undid < undone.length; undid++) undone[undid]!.undo();
    for (; did < played.length; did++) played[did]!.do();
  } catch (error) {
    const fail = (): never => {
      throw error;
    };
    const undoAgain = played.slice(0, did).map((command) => () => command.undo());
    const doAgain = undone.slice(0, undid).map((command) => () => command.do());
    runAll([fail, ...undoAgain.reverse(), ...doAgain.reverse()], (call) => call());
  }
}

/** The history sees a count in place of the scene, so that every command changes the state. */
function sceneEngine<Move extends Command>(): Engine<Move, number> {
  return {
    stateAt: (_limb, depth) => depth,
    enact: ({ undone, played }) => runThrough(undone, played),
    retract: (commands) => runAll(commands, (command) => command.undo()),
  };
}

/** A plain function may return a promise that nobody needs, such as that of an animation. */
function isAsync(method: () => void): boolean {
  return Object.prototype.toString.call(method) === '[object AsyncFunction]';
}

const counted = (count: number): number => count + 1;

function executed(count: number, command: Command): number {
  command.do();
  return counted(count);
}

/** A history of do and undo commands, for a scene that is changed in place. */
export function createCommandLog<Move extends Command = Command>(
  options: HistoryOptions = {},
): CommandLog<Move> {
  requireOptions(options, historyNames);
  const { branches, limit } = options;
  const timeline = new Timeline<Move, number>(0, { branches, limit }, sceneEngine);
  const { history, recorder } = createHistory(timeline, () => ({}));

  function file(command: Move, step: StepOptions | undefined, apply: typeof executed): void {
    if (typeof command?.do !== 'function' || typeof command.undo !== 'function') {
      throw codedError(
        'invalid-command',
        `A command has the methods do and undo; ${quote(command)} without them was given.`,
      );
    }
    if (isAsync(command.do) || isAsync(command.undo)) {
      throw codedError(
        'invalid-command',
        'A command cannot be async: the next undo would run before its work is done.',
      );
    }
    requireStepOptions(step);
    recorder.play(command, { ...step, label: step?.label ?? command.label }, undefined, apply);
  }

  return extend(history, {
    execute: (command: Move, step?: StepOptions) => file(command, step, executed),
    record: (command: Move, step?: StepOptions) => file(command, step, counted),
  });
}
