import { defineTexts } from 'example-shell';
import type { Entry } from '../entry';
import picture from './enigma.webp';

export const entry: Entry = {
  order: 30,
  picture,
  packages: ['enigma-discs', 'undo-log'],
  texts: defineTexts(
    {
      name: 'Engel’s Enigma',
      kind: 'Puzzle',
      about:
        'Two overlapping discs, and eleven levels from child’s play to fiendish. Ask for a hint, or paint in a real puzzle and have it solved.',
    },
    {
      name: 'Engels Enigma',
      kind: 'Drehpuzzle',
      about:
        'Zwei Scheiben, die ineinandergreifen, und elf Stufen von kinderleicht bis teuflisch. Hol dir Tipps oder lass ein echtes Puzzle lösen.',
    },
  ),
};
