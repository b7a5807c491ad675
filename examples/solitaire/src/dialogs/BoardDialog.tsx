import { Button, Dialog, Select, TextField, useStore, useTexts } from 'example-shell';
import { type ReactElement, useMemo, useState } from 'react';
import { createGame, formatBoard, type GameChoice } from '../game';
import { GAMES, keyOf } from '../play/catalogue';
import { newGame, usualChoice } from '../play/current-game';
import { ownGamesStore } from '../play/own-games';
import { nameGame } from '../text/names';
import { explainTyped } from '../text/problems';
import { texts } from '../text/texts';

/** Board text is FreeCell's by origin, so that is the game offered first. */
const USUAL_GAME = 'freecell';

/** Starts a game from a position in Freecell Solver's board text. */
export function BoardDialog({ onClose }: { onClose(): void }): ReactElement {
  const t = useTexts(texts);
  const games = [...useStore(ownGamesStore), ...GAMES];
  const [game, setGame] = useState<GameChoice['game']>(USUAL_GAME);
  const [typed, setTyped] = useState<{ text: string; error?: unknown }>({ text: '' });
  const example = useMemo(() => {
    const patience = createGame({ game, relaxed: false });
    return formatBoard(patience, patience.setup({ deal: 1 }));
  }, [game]);

  function start(): void {
    try {
      newGame(usualChoice(game), { board: typed.text });
      onClose();
    } catch (error) {
      setTyped({ ...typed, error });
    }
  }

  const action = (
    <Button variant="primary" disabled={!typed.text.trim()} onClick={start}>
      {t.playBoard}
    </Button>
  );
  return (
    <Dialog title={t.pasteBoard} className="board-dialog" actions={action} onClose={onClose}>
      <Select
        label={t.game}
        value={keyOf(game)}
        options={games.map((one) => ({ value: keyOf(one), label: nameGame(one, t) }))}
        onChange={(key) => setGame(games.find((one) => keyOf(one) === key)!)}
      />
      <TextField
        label={t.board}
        multiline
        autoFocus
        value={typed.text}
        placeholder={example}
        hint={t.boardHint}
        error={typed.error ? explainTyped(typed.error) : undefined}
        onChange={(text) => setTyped({ text })}
      />
    </Dialog>
  );
}
