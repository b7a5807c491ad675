import fc from 'fast-check';
import { expect, it } from 'vitest';
import { extendRules, loadPatience, maxDeal, startGame, variants } from '../game';
import { canRelax, GAMES } from './catalogue';
import { dealOf, dealOfTheDay, formatLink, parseDealNumber, parseLink } from './deals';
import links from './fixtures/links-v1.json';

const read = (query) => parseLink(new URLSearchParams(query));

it.each([
  [' #617\t', 617],
  ['0617', 617],
  ['６１７', 617],
  ['1,000,000', 1_000_000],
  ['1.000.000', 1_000_000],
  ['32\u202f000', 32_000],
  [String(maxDeal), maxDeal],
])('reads %j as deal %d', (text, deal) => {
  expect(parseDealNumber(text)).toBe(deal);
});

it.each(['', '0', '-4', '6.17', '1e3', '0x10', 'abc', String(maxDeal + 1)])(
  'refuses %j',
  (text) => {
    expect(parseDealNumber(text)).toBeUndefined();
  },
);

it('numbers the deal of the day by the local date', () => {
  expect(dealOfTheDay(new Date(2031, 0, 9, 23, 59))).toBe(20310109);
});

it('gets the same deal back from a link and from a save', () => {
  const deals = fc
    .record({
      game: fc.constantFrom(...GAMES),
      deal: fc.integer({ min: 1, max: maxDeal }),
      relaxed: fc.boolean(),
    })
    .map((deal) => ({ ...deal, relaxed: deal.relaxed && canRelax(deal.game) }));
  fc.assert(
    fc.property(deals, (deal) => {
      expect(read(formatLink(deal))).toEqual(deal);
      expect(dealOf(loadPatience(startGame(deal, { deal: deal.deal }).save()))).toEqual(deal);
    }),
    { numRuns: 25 },
  );
});

it('makes no link for rules that only borrow the id of a built-in game', () => {
  const game = extendRules(variants.freecell, { cells: { count: 2 } });
  expect(dealOf(startGame({ game, relaxed: false }, { deal: 1 }))).toBeUndefined();
});

it('takes a bare deal number for the four-suit game, and other queries for no deal', () => {
  expect(read('?deal=617')).toEqual({ game: 'spider-4', deal: 617, relaxed: false });
  expect(read('?from=newsletter')).toBeUndefined();
});

it('answers any link with a deal or a coded error', () => {
  const games = fc.oneof(fc.constantFrom(...GAMES, '__proto__'), fc.string());
  fc.assert(
    fc.property(games, fc.oneof(fc.string(), fc.integer().map(String)), (game, deal) => {
      let answer;
      try {
        answer = read({ game, deal }).game;
      } catch (error) {
        answer = error.code;
      }
      expect([...GAMES, 'unknown-game', 'invalid-deal']).toContain(answer);
    }),
  );
});

it.each(Object.entries(links))('opens the stored link %s', (link, deal) => {
  expect(read(link)).toEqual(deal);
});

it('makes a link for a save that spells its deal as people do', () => {
  const session = startGame({ game: 'freecell', relaxed: false }, { deal: '#11,982' });
  expect(dealOf(session).deal).toBe(11982);
});
