import type { Board } from './types';

/** The classic mansion, 24 squares by 25. `#` is the cellar, where the envelope lies. */
export const classicBoard: Board = {
  formatVersion: 1,
  rows: [
    'SSSSSS . HHHHHH . LLLLLL',
    'SSSSSSS..HHHHHH..LLLLLLL',
    'SSSSSSS..HHHHHH..LLLLLLL',
    'SSSSSSS..HHHHHH..LLLLLLL',
    ' ........HHHHHH..LLLLLLL',
    '.........HHHHHH..LLLLLLL',
    ' YYYYY...HHHHHH........ ',
    'YYYYYYY.................',
    'YYYYYYY..#####......... ',
    'YYYYYYY..#####..DDDDDDDD',
    ' YYYYY...#####..DDDDDDDD',
    ' ........#####..DDDDDDDD',
    'BBBBBB...#####..DDDDDDDD',
    'BBBBBB...#####..DDDDDDDD',
    'BBBBBB...#####..DDDDDDDD',
    'BBBBBB.............DDDDD',
    'BBBBBB................. ',
    ' .......AAAAAAAA........',
    '........AAAAAAAA..KKKKK ',
    ' CCCC...AAAAAAAA..KKKKKK',
    'CCCCCC..AAAAAAAA..KKKKKK',
    'CCCCCC..AAAAAAAA..KKKKKK',
    'CCCCCC..AAAAAAAA..KKKKKK',
    'CCCCCC ...AAAA... KKKKKK',
    '         .    .         ',
  ],
  rooms: [
    {
      name: 'Study',
      symbol: 'S',
      doors: [{ inside: { x: 6, y: 3 }, outside: { x: 6, y: 4 } }],
      passage: 'Kitchen',
    },
    {
      name: 'Hall',
      symbol: 'H',
      doors: [
        { inside: { x: 9, y: 4 }, outside: { x: 8, y: 4 } },
        { inside: { x: 11, y: 6 }, outside: { x: 11, y: 7 } },
        { inside: { x: 12, y: 6 }, outside: { x: 12, y: 7 } },
      ],
    },
    {
      name: 'Lounge',
      symbol: 'L',
      doors: [{ inside: { x: 17, y: 5 }, outside: { x: 17, y: 6 } }],
      passage: 'Conservatory',
    },
    {
      name: 'Library',
      symbol: 'Y',
      doors: [
        { inside: { x: 3, y: 10 }, outside: { x: 3, y: 11 } },
        { inside: { x: 6, y: 8 }, outside: { x: 7, y: 8 } },
      ],
    },
    {
      name: 'Dining Room',
      symbol: 'D',
      doors: [
        { inside: { x: 16, y: 12 }, outside: { x: 15, y: 12 } },
        { inside: { x: 17, y: 9 }, outside: { x: 17, y: 8 } },
      ],
    },
    {
      name: 'Billiard Room',
      symbol: 'B',
      doors: [
        { inside: { x: 1, y: 12 }, outside: { x: 1, y: 11 } },
        { inside: { x: 5, y: 15 }, outside: { x: 6, y: 15 } },
      ],
    },
    {
      name: 'Conservatory',
      symbol: 'C',
      doors: [{ inside: { x: 5, y: 20 }, outside: { x: 5, y: 19 } }],
      passage: 'Lounge',
    },
    {
      name: 'Ballroom',
      symbol: 'A',
      doors: [
        { inside: { x: 8, y: 19 }, outside: { x: 7, y: 19 } },
        { inside: { x: 9, y: 17 }, outside: { x: 9, y: 16 } },
        { inside: { x: 14, y: 17 }, outside: { x: 14, y: 16 } },
        { inside: { x: 15, y: 19 }, outside: { x: 16, y: 19 } },
      ],
    },
    {
      name: 'Kitchen',
      symbol: 'K',
      doors: [{ inside: { x: 19, y: 18 }, outside: { x: 19, y: 17 } }],
      passage: 'Study',
    },
  ],
  suspects: [
    { name: 'Scarlet', start: { x: 16, y: 0 } },
    { name: 'Mustard', start: { x: 23, y: 7 } },
    { name: 'White', start: { x: 14, y: 24 } },
    { name: 'Green', start: { x: 9, y: 24 } },
    { name: 'Peacock', start: { x: 0, y: 18 } },
    { name: 'Plum', start: { x: 0, y: 5 } },
  ],
  weapons: ['Candlestick', 'Knife', 'Lead Pipe', 'Revolver', 'Rope', 'Wrench'],
};
