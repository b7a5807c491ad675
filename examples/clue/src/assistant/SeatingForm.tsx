import { Button, Choice, IconButton, Select, Toggle, useTexts } from 'example-shell';
import { type FormEvent, type ReactNode, useState } from 'react';
import { type Deck, seatPlayers } from '../game';
import { assistantTexts } from '../text/assistant';
import { useNames } from '../text/names';
import { Chips } from './Chips';
import { makeEdit } from './current-table';
import {
  DECKS,
  FEWEST_PLAYERS,
  MOST_PLAYERS,
  renameEvents,
  type SeatingFault,
  seatingFault,
  spareCards,
} from './seating';
import type { RealTable } from './table-log';

const WATCHING = -1;

/** The deck and the players. Given a table, it corrects that one and keeps its entries. */
export function SeatingForm({ table, onDone }: { table?: RealTable; onDone?(): void }): ReactNode {
  const t = useTexts(assistantTexts);
  const cardNames = useNames();
  const old = table?.evidence;
  const [edition, setEdition] = useState<keyof typeof DECKS>('classic');
  const [typed, setTyped] = useState(old?.players.map(({ name }) => name) ?? ['', '', '']);
  const [ownSizes, setOwnSizes] = useState(old?.players.map(({ handSize }) => handSize));
  const [me, setMe] = useState(old?.players.findIndex(({ name }) => name === table?.me) ?? 0);
  const [faceUp, setFaceUp] = useState(old?.faceUp?.length ? old.faceUp : undefined);

  const deck: Deck = old ?? DECKS[edition];
  const names = typed.map((name, seat) => name.trim() || t.player(seat + 1));
  const spare = spareCards(deck);
  const undealt = faceUp?.slice(0, spare) ?? [];
  const sizes =
    ownSizes ?? seatPlayers(deck, names, { faceUp: undealt }).map(({ handSize }) => handSize);
  const players = names.map((name, seat) => ({ name, handSize: sizes[seat]! }));
  const fault = seatingFault(players, spare - undealt.length);

  function describe(fault: SeatingFault): string {
    if (fault.kind === 'same-name') return t.sameName(fault.name);
    return fault.kind === 'reserved-name' ? t.reservedName : t.wrongTotal(fault.held, fault.dealt);
  }

  function reseat(next: string[], mine: number): void {
    setTyped(next);
    setMe(mine < next.length ? mine : 0);
    setOwnSizes(undefined);
  }

  function chooseEdition(next: keyof typeof DECKS): void {
    setEdition(next);
    setFaceUp(faceUp && []);
    reseat(typed.slice(0, MOST_PLAYERS[next]), me);
  }

  function layOut(cards: readonly string[] | undefined): void {
    setFaceUp(cards);
    setOwnSizes(undefined);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (fault) return;
    const evidence = {
      ...deck,
      players,
      faceUp: faceUp ?? [],
      events: old ? renameEvents(old, names) : [],
    };
    if (makeEdit({ type: 'seat', table: { evidence, me: names[me] ?? null } })) onDone?.();
  }

  return (
    <form className="seating" onSubmit={submit}>
      {!old && (
        <Choice
          label={t.deck}
          value={edition}
          options={(['classic', 'master'] as const).map((value) => ({
            value,
            label: t.decks[value],
          }))}
          onChange={chooseEdition}
        />
      )}
      <small>{t.seatHint}</small>
      {names.map((name, seat) => (
        <div key={seat} className="field seat">
          <input
            type="text"
            aria-label={t.nameOf(seat + 1)}
            placeholder={t.player(seat + 1)}
            maxLength={24}
            autoComplete="off"
            value={typed[seat]}
            onChange={({ target }) => setTyped(typed.with(seat, target.value))}
          />
          <select
            aria-label={t.handOf(name)}
            value={sizes[seat]}
            onChange={({ target }) => setOwnSizes(sizes.with(seat, Number(target.value)))}
          >
            {Array.from({ length: spare + 1 }, (_, size) => size).map((size) => (
              <option key={size} value={size}>
                {t.cards(size)}
              </option>
            ))}
          </select>
          {!old && (
            <IconButton
              icon="close"
              label={t.removePlayer(name)}
              disabled={names.length <= FEWEST_PLAYERS}
              onClick={() => reseat(typed.toSpliced(seat, 1), me > seat ? me - 1 : me)}
            />
          )}
        </div>
      ))}
      {!old && names.length < MOST_PLAYERS[edition] && (
        <Button icon="plus" onClick={() => reseat([...typed, ''], me)}>
          {t.addPlayer}
        </Button>
      )}
      <Select
        label={t.me}
        value={me}
        options={[
          ...names.map((label, value) => ({ value, label })),
          { value: WATCHING, label: t.spectator },
        ]}
        onChange={setMe}
      />
      <Toggle
        label={t.leftovers}
        checked={faceUp !== undefined}
        onChange={(on) => layOut(on ? [] : undefined)}
      />
      {faceUp && (
        <Chips
          legend={t.faceUp}
          options={deck.categories.flatMap(({ cards }) => cards)}
          chosen={faceUp}
          labelOf={cardNames.card}
          several
          pictured
          onPick={(card) =>
            layOut(
              faceUp.includes(card) ? faceUp.filter((other) => other !== card) : [...faceUp, card],
            )
          }
        />
      )}
      <p className="field-error" aria-live="polite">
        {fault && describe(fault)}
      </p>
      <Button type="submit" variant="primary" disabled={Boolean(fault)}>
        {old ? t.save : t.start}
      </Button>
    </form>
  );
}
