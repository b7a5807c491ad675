import { Button, Dialog, explain, Progress, useSearch, useTexts } from 'example-shell';
import { type ReactElement, useEffect, useState } from 'react';
import { solver, winningLines } from '../advice/solver';
import { createGame, type GameChoice } from '../game';
import { autosave, newGame } from '../play/current-game';
import { randomDeal } from '../play/deals';
import { adviceTexts } from '../text/advice';

interface Props {
  readonly choice: GameChoice;
  /** Must stay the same function, or the search starts again. */
  onClose(): void;
}

/** Shows while the solver looks for a deal that it can win, and then deals it. */
export function DealSearchDialog({ choice, onClose }: Props): ReactElement {
  const t = useTexts(adviceTexts);
  const [from] = useState(randomDeal);
  const { status, progress, error, start } = useSearch(solver, 'winnableDeal');

  useEffect(() => {
    void start(createGame(choice).rules, from).then((result) => {
      if (result?.status !== 'found') return;
      newGame(choice, { deal: result.deal });
      const { session } = autosave.get();
      winningLines.set(session, { state: session.state, moves: result.moves });
      onClose();
    });
  }, [choice, from, start, onClose]);

  function playAny(): void {
    newGame(choice, { deal: randomDeal() });
    onClose();
  }

  const actions = (
    <>
      <Button onClick={playAny}>{t.anyDeal}</Button>
      <Button onClick={onClose}>{t.cancel}</Button>
    </>
  );
  return (
    <Dialog title={t.searching} actions={actions} onClose={onClose}>
      {status === 'done' || error ? (
        <p role="alert">{error ? explain(error) : t.noDealFound}</p>
      ) : (
        <Progress label={t.trying(progress?.deal ?? from)} />
      )}
    </Dialog>
  );
}
