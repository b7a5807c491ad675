import { announce, explain, notify, playSound, type SearchRun, useTexts } from 'example-shell';
import { useEffect, useState } from 'react';
import { type PatienceMove, type PatienceSession, type PatienceState, quickHint } from '../game';
import { settingsStore } from '../play/stores';
import { adviceTexts } from '../text/advice';
import { describeHint, spoken } from '../text/spoken';
import { historyOf, solver, winningLines } from './solver';
import { type Playback, usePlayback } from './usePlayback';

/** What the solver can do for the player. A search ends as soon as the position changes. */
export interface Advice {
  readonly hint: PatienceMove | undefined;
  /** The search under way. */
  readonly search: Pick<SearchRun<unknown>, 'cancel'> | undefined;
  readonly playback: Playback;
  askHint(): void;
  takeBack(): void;
  watch(): void;
}

function hidesCards({ piles }: PatienceState): boolean {
  return Object.values(piles).some((pile) => pile.some((card) => !card.faceUp));
}

export function useAdvice(session: PatienceSession, state: PatienceState): Advice {
  const t = useTexts(adviceTexts);
  const words = useTexts(spoken);
  const { game } = session;
  const playback = usePlayback(session);
  const [hint, setHint] = useState<{ move: PatienceMove; state: PatienceState }>();
  const [search, setSearch] = useState<{ run: SearchRun<unknown>; state: PatienceState }>();

  useEffect(() => {
    if (search?.state === state) return search.run.cancel;
    search?.run.cancel();
  }, [search, state]);

  /** Gives the result, unless the search fails or is cancelled. */
  async function follow<Result>(run: SearchRun<Result>): Promise<Result | undefined> {
    setSearch({ run, state });
    try {
      const result = await run.result;
      return session.state === state ? result : undefined;
    } catch (error) {
      notify(explain(error), { kind: 'error' });
    } finally {
      setSearch((latest) => (latest?.run === run ? undefined : latest));
    }
  }

  async function findLine(name: 'hint' | 'solution') {
    const result = await follow(solver.run(name, [game.rules, state, winningLines.get(session)]));
    if (result?.status === 'solved') winningLines.set(session, { state, moves: result.moves });
    return result;
  }

  /** A hint follows a winning line only where that gives away nothing, or the light already does. */
  async function askHint(): Promise<void> {
    if (session.outcome?.status === 'won') return;
    let move: PatienceMove | undefined;
    if (settingsStore.get().light || !hidesCards(state)) {
      const result = await findLine('hint');
      if (!result) return;
      if (result.status === 'solved') move = result.moves[0];
    }
    move ??= quickHint(game, game.view(state));
    setHint(move && { move, state });
    if (move) announce(describeHint(game, state, move, words));
    else notify(t.noHint);
  }

  async function takeBack(): Promise<void> {
    const result = await follow(solver.run('lastWinnable', [game.rules, historyOf(session)]));
    if (!result) return;
    if (result.status !== 'found') {
      notify(result.status === 'unsolvable' ? t.lostFromStart : t.noWayBack);
      return;
    }
    const steps = session.position - result.index;
    session.seek(result.index);
    winningLines.set(session, { state: session.state, moves: result.moves });
    playSound('slide');
    notify(steps === 0 ? t.nothingLost : t.wentBack(steps, result.exact));
  }

  async function watch(): Promise<void> {
    const result = await findLine('solution');
    if (!result) return;
    if (result.status !== 'solved') {
      notify(result.status === 'unsolvable' ? t.noSolution : t.noSolutionFound);
    } else if (result.moves.length > 0) {
      playback.setQueue({ kind: 'solution', moves: result.moves });
    }
  }

  return {
    hint: hint?.state === state ? hint.move : undefined,
    search: search?.state === state ? search.run : undefined,
    playback,
    askHint,
    takeBack,
    watch,
  };
}
