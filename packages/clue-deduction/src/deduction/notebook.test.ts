import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createNotebook, markNotebook } from './notebook';
import { cardsIn, fittingDeals, holdersIn, shareOf } from './testing/brute-force';
import { classic, showed, smallLogs } from './testing/logs';

const mark = (notebook, holders, cards, held) =>
  holders
    .flatMap((holder) => cards.map((card) => ({ card, holder, held })))
    .reduce(markNotebook, notebook);
const blank = createNotebook(classic());

it('gives a card one holder', () => {
  expect(mark(blank, ['Bob'], ['Rope'], true).marks.Rope).toEqual({
    Ann: 'no',
    Bob: 'yes',
    Cy: 'no',
    envelope: 'no',
  });
  expect(blank.marks.Rope.Bob).toBe('unknown');
});

it('closes a full hand, and fills one that needs all that is left', () => {
  const hand = ['Plum', 'Green', 'Rope', 'Knife', 'Hall', 'Study'];
  expect(mark(blank, ['Bob'], hand, true).marks.Lounge.Bob).toBe('no');
  const rest = cardsIn(classic()).filter((card) => !hand.includes(card));
  expect(mark(blank, ['Bob'], rest, false).marks.Rope.Bob).toBe('yes');
});

it('remembers what a player may have shown until one card is left', () => {
  const first = mark(
    createNotebook(classic(showed('Bob', 'Plum', 'Rope', 'Hall'))),
    ['Cy'],
    ['Plum'],
    true,
  );
  expect(first.shownSets).toEqual([{ player: 'Bob', cards: ['Rope', 'Hall'], event: 0 }]);
  expect(mark(first, ['Bob'], ['Hall'], false)).toMatchObject({
    shownSets: [],
    marks: { Rope: { Bob: 'yes' } },
  });
});

it('puts a card that nobody holds in the envelope, and rules out the rest of its category', () => {
  const notebook = mark(blank, ['Ann', 'Bob', 'Cy'], ['Rope', 'Plum', 'Hall'], false);
  expect(notebook).toMatchObject({
    status: 'solved',
    marks: { Rope: { envelope: 'yes' }, Knife: { envelope: 'no' } },
  });
});

it('puts the last card of a category in the envelope', () => {
  const notebook = mark(blank, ['Ann'], ['Scarlet', 'Mustard', 'White', 'Green', 'Peacock'], true);
  expect(notebook).toMatchObject({
    status: 'open',
    marks: { Plum: { envelope: 'yes', Bob: 'no' } },
  });
});

it('keeps the marks from before a contradiction', () => {
  const notebook = mark(blank, ['Ann', 'Bob', 'Cy'], ['Rope'], true);
  expect(notebook).toMatchObject({
    status: 'contradiction',
    at: 1,
    marks: { Rope: { Ann: 'yes', Bob: 'no' } },
  });
});

it('never marks what brute force leaves open, nor sees a contradiction where a deal fits', () => {
  fc.assert(
    fc.property(smallLogs(true), (evidence) => {
      const deals = fittingDeals(evidence);
      fc.pre(deals.length > 0);
      const { status, marks } = createNotebook(evidence);
      expect(status).not.toBe('contradiction');
      for (const card of cardsIn(evidence)) {
        for (const holder of holdersIn(evidence).filter(
          (name) => marks[card][name] !== 'unknown',
        )) {
          expect(shareOf(deals, card, holder)).toBe(marks[card][holder] === 'yes' ? 1 : 0);
        }
      }
    }),
  );
});
