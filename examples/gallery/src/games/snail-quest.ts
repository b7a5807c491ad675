import { defineTexts } from 'example-shell';
import type { Entry } from '../entry';
import picture from './snail-quest.svg';

export const entry: Entry = {
  order: 40,
  picture,
  packages: ['grid-pathfinding', 'undo-log'],
  texts: defineTexts(
    {
      name: 'Snail Quest',
      kind: 'Maze chase',
      about:
        'Gather pearls in nine mazes of glass, and throw starfish at the squids that hunt you. Turn back time when you are caught, or paint a level of your own.',
    },
    {
      name: 'Snail Quest',
      kind: 'Labyrinthjagd',
      about:
        'Sammle Perlen in neun gläsernen Labyrinthen und wirf Seesterne nach den Kalmaren, die dich jagen. Dreh die Zeit zurück, wenn sie dich erwischen, oder male ein eigenes Level.',
    },
  ),
};
