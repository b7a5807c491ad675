// @vitest-environment jsdom
import { expect, it } from 'vitest';
import { createPatience, extendRules, parseMove, variants } from '../game';
import { explainRules } from './explain';
import { explainRefusal } from './refusals';

const told = (rules, language = 'en') =>
  explainRules(createPatience(rules), language)
    .map(({ heading, text }) => `${heading}: ${text}`)
    .join('\n');

it.each(['en', 'de'])('tells the nineteen games apart in whole sentences, in %s', (language) => {
  const all = Object.values(variants).map((rules) => told(rules, language));
  expect(new Set(all).size).toBe(19);
  expect(all.join('\n')).not.toMatch(/undefined|false|\[object|[^.]$/m);
});

it.each([
  ['spider-4', 'Cards move together only if they run down in one suit.'],
  ['spider-4', 'A click deals one card to every column. You go through it once. It does not deal'],
  ['scorpion', 'to each of: Column 1, Column 2, Column 3.'],
  ['canfield', 'An empty place is filled at once from: Reserve.'],
  ['canfield', 'Only a card of the rank first dealt home may start'],
  ['golf', 'The ranks do not go round'],
  ['pyramid', 'if they add up to 13.'],
  ['pyramid', 'You may go through it 3 times.'],
])('says of %s: %s', (id, sentence) => {
  expect(told(variants[id])).toContain(sentence);
});

it('names a pile whose rules differ from the rest', () => {
  const rules = extendRules(variants['klondike-1'], { tableau: { piles: { t0: { space: 8 } } } });
  expect(told(rules)).toMatch(/^Column 1: .*Only an 8 may start/m);
  expect(told(rules)).toMatch(/^The 7 columns: .*Only a king may start/m);
});

it.each([
  ['t0>t1', 'A card goes on one that is one rank higher and of the other colour.'],
  ['t0>f1', 'Only an ace may start an empty pile.'],
  ['t0>r0*2', 'Cards move together only if they run down in alternating colours.'],
  ['deal', 'There are no cards left to deal.'],
])('answers %s with the rule that it breaks', (text, answer) => {
  const game = createPatience(variants.freecell);
  const [state, move] = [game.setup({ deal: 1 }), parseMove(text)];
  expect(explainRefusal(game, state, game.check(state, move), move)).toBe(answer);
});
