import { Button, Celebration, useTexts } from 'example-shell';
import { newGame } from '../play/current-game';
import { texts } from '../text/texts';

interface Props {
  readonly moves: number;
  /** The solver's result from the start, once it is known. */
  readonly par: { readonly cost: number; readonly optimal: boolean } | undefined;
  onAgain(): void;
}

export function Win({ moves, par, onAgain }: Props) {
  const t = useTexts(texts);
  return (
    <Celebration
      title={par?.optimal && moves === par.cost ? t.perfect : t.won}
      actions={
        <>
          <Button onClick={onAgain}>{t.again}</Button>
          <Button variant="primary" onClick={newGame}>
            {t.newGame}
          </Button>
        </>
      }
    >
      <p>
        {t.wonIn(moves)} {par && (par.optimal ? t.bestIs : t.solverNeeds)(par.cost)}
      </p>
    </Celebration>
  );
}
