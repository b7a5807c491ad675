import { Button, Choice, Dialog, TextField, Toggle, useTexts } from 'example-shell';
import { type FormEvent, type ReactElement, useState } from 'react';
import { GAMES, type PatienceSession } from '../game';
import { newGame, usualDeal } from '../play/current-game';
import { canRelax, dealOf, dealOfTheDay, parseDealNumber, randomDeal } from '../play/deals';
import { problems } from '../text/problems';
import { texts } from '../text/texts';

interface Props {
  /** The game on the table, if there is one. */
  readonly session: PatienceSession | undefined;
  onClose(): void;
}

export function NewGameDialog({ session, onClose }: Props): ReactElement {
  const t = useTexts(texts);
  const badNumber = useTexts(problems)['invalid-deal'];
  const [choice, setChoice] = useState(() => (session && dealOf(session)) ?? usualDeal());
  const [typed, setTyped] = useState({ text: '', refused: false });
  const { game, relaxed } = choice;

  function start(deal: number): void {
    newGame({ game, deal, relaxed: relaxed && canRelax(game) });
    onClose();
  }

  function startTyped(event: FormEvent): void {
    event.preventDefault();
    const deal = parseDealNumber(typed.text);
    if (deal) start(deal);
    else setTyped({ ...typed, refused: true });
  }

  return (
    <Dialog title={t.newGame} onClose={onClose}>
      <div className="stack">
        <Choice
          label={t.game}
          value={game}
          options={GAMES.map((value) => ({ value, label: t.games[value].name }))}
          onChange={(next) => setChoice({ ...choice, game: next })}
        />
        {canRelax(game) && (
          <Toggle
            label={t.relaxed}
            checked={relaxed}
            onChange={(on) => setChoice({ ...choice, relaxed: on })}
          />
        )}
        <div className="button-row">
          <Button variant="primary" icon="cards" data-autofocus onClick={() => start(randomDeal())}>
            {t.randomDeal}
          </Button>
          <Button icon="calendar" onClick={() => start(dealOfTheDay())}>
            {t.dealOfTheDay}
          </Button>
        </div>
        <form className="deal-form" onSubmit={startTyped}>
          <TextField
            label={t.dealNumber}
            value={typed.text}
            inputMode="numeric"
            placeholder="617"
            error={typed.refused ? badNumber : undefined}
            onChange={(text) => setTyped({ text, refused: false })}
          />
          <Button type="submit">{t.playNumber}</Button>
        </form>
        {session?.canUndo && !session.outcome && <p className="aside">{t.keptGame}</p>}
      </div>
    </Dialog>
  );
}
