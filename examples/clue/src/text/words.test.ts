import { expect, it } from 'vitest';
import { explain, parseLog } from '../game';
import { names } from './names';
import { reasons, sayReason } from './reasons';
import { sayEntries, story } from './story';

it('declines weapons and rooms in German', () => {
  expect(names.de.theory(['Kitchen', 'Plum', 'Revolver'])).toBe(
    'Bloom mit der Pistole in der Küche',
  );
  expect(names.de.theory(['White', 'Rope', 'Lounge'])).toBe('Weiß mit dem Seil im Salon');
  expect(['Hall', 'Lounge', 'Study'].map(names.de.intoRoom)).toEqual([
    'in die Halle',
    'in den Salon',
    'ins Arbeitszimmer',
  ]);
});

it("leaves the cards of someone's own deck as they are", () => {
  expect(names.de.theory(['constructor', '__proto__'])).toBe('constructor, __proto__');
});

it('tells a turn with its passes in one sentence', () => {
  const turn = [
    { type: 'passed', player: 'White' },
    { type: 'passed', player: 'Green' },
    { type: 'showed', player: 'Plum', to: 'Mustard', card: 'Rope' },
  ];
  expect(sayEntries(turn, 'Mustard', story.en, names.en)).toBe(
    'White and Green pass. Plum shows you “Rope”.',
  );
  expect(sayEntries(turn, 'Plum', story.de, names.de)).toBe(
    'Weiß und Grün passen. Bloom zeigt „Seil“.',
  );
});

it('gives a chain of reasons in German', () => {
  const evidence = parseLog(`deck: classic
    players: Ann 6, Bob 6, Cy 6
    Ann holds Plum, Green, Rope, Knife, Hall, Study
    Bob suggests Mustard, Knife, Study; Cy shows`);
  const { steps } = explain(evidence, { card: 'Mustard', holder: 'envelope' });
  expect(steps.slice(-2).map((step) => sayReason(step, reasons.de, names.de, String))).toEqual([
    'Cy hat eine Karte gezeigt (Eintrag 2), hat aber „Dolch“ und „Arbeitszimmer“ nicht. Also war es „Gatow“.',
    'Cy hat „Gatow“, also hat der Umschlag die Karte nicht.',
  ]);
});
