import { useTexts } from 'example-shell';
import { type ReactNode, useMemo } from 'react';
import { Mansion } from '../art/Mansion';
import type { ClueView } from '../game';
import { Dice } from '../show/Dice';
import { useNames } from '../text/names';
import { texts } from '../text/texts';
import { Destinations } from './Destinations';
import { Piece } from './Piece';
import { arrangePieces, roomOf } from './places';

/** The house, with its pieces, the dice, and the places that the player can walk to. */
export function BoardView({ view, tempo }: { view: ClueView; tempo: number }): ReactNode {
  const t = useTexts(texts);
  const names = useNames();
  const places = useMemo(
    () => view.legalMoves.flatMap((move) => (move.type === 'walk' ? [move.to] : [])),
    [view],
  );
  const last = view.history.at(-1);
  const roll = view.history.findLastIndex(({ type }) => type === 'rolled');
  return (
    <section className="board-pane" aria-label={t.panes.board}>
      <div className="board">
        <Mansion />
        {places.length > 0 && <Destinations key={`walk ${roll}`} view={view} places={places} />}
        {[...arrangePieces(view)].map(([card, at]) => {
          const room = view.weapons[card] ?? roomOf(view.tokens[card]);
          return (
            <Piece
              key={card}
              card={card}
              kind={card in view.tokens ? 'suspect' : 'weapon'}
              label={`${names.card(card)} ${room ? names.inRoom(room) : t.inCorridor}`}
              at={at}
              path={last?.type === 'walked' && last.player === card ? last.path : undefined}
              active={card === view.turn && view.phase !== 'over'}
              tempo={tempo}
            />
          );
        })}
        {view.dice.length > 0 && <Dice key={roll} dice={view.dice} />}
      </div>
    </section>
  );
}
