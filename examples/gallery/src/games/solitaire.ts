import { defineTexts } from 'example-shell';
import type { Entry } from '../entry';
// No spider in the picture: the app's switch that removes them does not reach this page.
import picture from './solitaire.svg';

export const entry: Entry = {
  order: 10,
  picture,
  packages: ['cards', 'undo-log'],
  texts: defineTexts(
    {
      name: 'Redback Spider',
      kind: 'Patience',
      about:
        'Two decks, ten columns, eight suits to send home. Play with one, two or four suits, try the deal of the day, and undo without limit.',
    },
    {
      name: 'Redback Spider',
      kind: 'Patience',
      about:
        'Zwei Kartenspiele, zehn Spalten, acht Folgen zum Ablegen. Spiele mit einer, zwei oder vier Farben, versuche das Spiel des Tages und nimm zurück, so viel du willst.',
    },
  ),
};
