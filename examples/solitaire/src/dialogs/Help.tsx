import { defineTexts, useTexts } from 'example-shell';
import { Fragment, type ReactElement } from 'react';

const help = defineTexts(
  {
    sections: {
      'The aim': ['Build eight runs from king down to ace, each in one suit, and send them home.'],
      'The rules': [
        'A card goes on any card that is one rank higher, whatever its suit. Any card may fill an empty column.',
        'Cards move together only if they run down in one suit.',
        'The stock deals a card to every column, five times in all. Fill the empty columns first.',
        'You start with 500 points. A move or a deal costs 1, and a suit sent home earns 100.',
      ],
      'Mouse and touch': [
        'Click a card to send it to its best place, with the cards on it: onto its own suit if it can, else onto another, else into an empty column.',
        'Drag it to choose for yourself. The places that would take it light up.',
        'Click the stock to deal, and a finished suit to send it home.',
        'Undo as far as you like. “Go back” jumps to the start or to any deal.',
      ],
    } as Record<string, string[]>,
    keyboard: 'Keyboard',
    keys: {
      '← →': 'Choose a pile',
      '↑ ↓': 'Take more or fewer cards',
      Enter: 'Send them to their best place',
      Space: 'Pick them up, or put them down',
      '1 … 9, 0':
        'Pick up from a column, then put down on one. The same key twice sends the cards to their best place.',
      Esc: 'Let go',
      D: 'Deal',
      'Ctrl+Z, Ctrl+Y': 'Undo, redo',
      'B, N': 'Go back, new game',
    } as Record<string, string>,
    credit: 'The court cards are by Adrian Kennard (CC0).',
  },
  {
    sections: {
      'Das Ziel': ['Baue acht Folgen vom König bis zum Ass, jede in einer Farbe, und lege sie ab.'],
      'Die Regeln': [
        'Eine Karte passt auf jede nächsthöhere, gleich welcher Farbe. In eine leere Spalte darf jede Karte.',
        'Karten ziehen nur gemeinsam, wenn sie eine Folge in einer Farbe bilden.',
        'Der Talon gibt fünfmal eine Karte auf jede Spalte. Fülle vorher die leeren Spalten.',
        'Du beginnst mit 500 Punkten. Jeder Zug und jedes Geben kostet 1, eine abgelegte Farbe bringt 100.',
      ],
      'Maus und Finger': [
        'Ein Klick schickt eine Karte samt den Karten darauf an den besten Platz: möglichst auf ihre eigene Farbe, sonst auf eine andere, sonst in eine leere Spalte.',
        'Ziehe sie, um selbst zu wählen. Die möglichen Plätze leuchten auf.',
        'Klicke auf den Talon, um zu geben, und auf eine fertige Farbe, um sie abzulegen.',
        'Nimm so viele Züge zurück, wie du willst. „Zurückgehen“ springt an den Anfang oder zu jedem Geben.',
      ],
    },
    keyboard: 'Tastatur',
    keys: {
      '← →': 'Stapel wählen',
      '↑ ↓': 'Mehr oder weniger Karten nehmen',
      Eingabe: 'An den besten Platz schicken',
      Leertaste: 'Aufnehmen oder ablegen',
      '1 … 9, 0':
        'Von einer Spalte aufnehmen, dann auf einer ablegen. Zweimal dieselbe Taste schickt die Karten an den besten Platz.',
      Esc: 'Loslassen',
      D: 'Geben',
      'Strg+Z, Strg+Y': 'Rückgängig, wiederholen',
      'B, N': 'Zurückgehen, neues Spiel',
    },
    credit: 'Die Bildkarten stammen von Adrian Kennard (CC0).',
  },
);

export function Help(): ReactElement {
  const t = useTexts(help);
  return (
    <div className="help">
      {Object.entries(t.sections).map(([heading, lines]) => (
        <Fragment key={heading}>
          <h3>{heading}</h3>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Fragment>
      ))}
      <h3>{t.keyboard}</h3>
      <dl>
        {Object.entries(t.keys).map(([key, effect]) => (
          <Fragment key={key}>
            <dt>{key}</dt>
            <dd>{effect}</dd>
          </Fragment>
        ))}
      </dl>
      <p className="aside">{t.credit}</p>
    </div>
  );
}
