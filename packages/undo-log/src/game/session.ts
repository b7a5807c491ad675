import { type OptionNames, quote, requireBoolean, requireOptions } from '#internal';
import { historyNames, readRefusal, requireStepOptions, stepNames } from '../arguments';
import { extend } from '../history/history';
import { Timeline } from '../history/timeline';
import type { PlayResult, Refusal } from '../history/types';
import { readStates } from '../reducer/log';
import { States } from '../reducer/states';
import { writeSave } from '../save/write';
import type { Game, Outcome } from './contract';
import { MovePool } from './move-pool';
import { copyJson } from './plain-json';
import { requireGame } from './require-game';
import type { SaveOptions, Session, SessionPlayOptions, SessionSettings } from './session-types';

const playNames: OptionNames<SessionPlayOptions> = { player: true, ...stepNames };

/** What a session is made of, whether it is new or loaded. */
export interface SessionParts<Options, State, Move> {
  readonly game: Game<Options, State, Move>;
  readonly options: Options;
  readonly settings: SessionSettings;
  readonly timeline: Timeline<Move, State>;
  readonly resumed: boolean;
}

export function startTimeline<Options, State, Move>(
  game: Game<Options, State, Move>,
  initial: State,
  { branches, limit, undo }: SessionSettings,
  trunkId?: number,
): Timeline<Move, State> {
  const options = { branches, trunkId, keepAll: true };
  return new Timeline(
    initial,
    { ...options, limit: requireBoolean('undo', undo, true) ? limit : 0 },
    (tree) => new States(tree, (state, move) => game.apply(state, move)),
  );
}

/** Starts a game: a log that checks every move against the rules, and can be saved. */
export function createSession<Options, State, Move>(
  game: Game<Options, State, Move>,
  options: NoInfer<Options>,
  settings: SessionSettings = {},
): Session<Options, State, Move> {
  requireGame(game);
  requireOptions(settings, { undo: true, ...historyNames });
  const { branches, limit, undo } = settings;
  const own = copyJson('The options', options, 'invalid-option');
  const kept = {
    branches,
    limit: limit === Infinity || undo === false ? undefined : limit,
    undo,
  };
  const timeline = startTimeline(game, game.setup(own), kept);
  return openSession({ game, options: own, settings: kept, timeline, resumed: false });
}

export function openSession<Options, State, Move>(
  parts: SessionParts<Options, State, Move>,
): Session<Options, State, Move> {
  const { game, options, timeline, resumed } = parts;
  const pool = new MovePool<Move>();
  let judged: { readonly state: State; readonly outcome: Outcome | undefined } | undefined;
  const { log, recorder } = readStates(timeline, judge);
  const apply = (state: State, move: Move): State => game.apply(state, move);

  function judge(state: State): NonNullable<typeof judged> {
    if (!judged || judged.state !== state) judged = { state, outcome: game.outcome(state) };
    return judged;
  }

  function refusalOf(state: State, move: Move, asking?: SessionPlayOptions): Refusal | undefined {
    // `player: undefined` is a seat that a server failed to find. It must not play for the mover.
    if (!asking || !('player' in asking) || !game.toMove) return game.check(state, move);
    const { player } = asking;
    const mover = game.toMove(state);
    if (mover !== undefined && mover === player) return game.check(state, move);
    // While it is another's turn, the rules are not asked: their answer might give away that hand.
    const over = mover === undefined ? game.check(state, move) : undefined;
    return over ?? { code: 'out-of-turn', message: `It is not the turn of ${quote(player)}.` };
  }

  return extend(log, {
    game,
    options,
    resumed,
    get outcome() {
      return judge(recorder.state).outcome;
    },
    play(move: Move, step?: SessionPlayOptions): PlayResult {
      requireStepOptions(step, playNames);
      const own = pool.take(move);
      if ('code' in own) return recorder.refuse(own);
      return recorder.play(own.move, step, (state) => refusalOf(state, own.move, step), apply);
    },
    check(move: unknown, asking: Pick<SessionPlayOptions, 'player'> = {}): Refusal | undefined {
      requireOptions(asking, { player: true });
      const own = pool.take(move);
      return 'code' in own ? own : readRefusal(refusalOf(recorder.state, own.move, asking));
    },
    save(saving: SaveOptions = {}): string {
      const { withState } = requireOptions(saving, { withState: true });
      return writeSave(parts, requireBoolean('withState', withState));
    },
  });
}
