import { readFileSync } from 'node:fs';
import { createSession, loadSession } from '@parlour/undo-log';
import { expect, it } from 'vitest';
import { createPatience, extendRules, loadPatience, variants } from '../index';

const spider = createPatience(variants['spider-4']);
const relaxed = createPatience(extendRules(spider.rules, { stock: { ontoEmpty: true } }));
const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');

it.each([
  ['built-in', spider],
  ['changed', relaxed],
])('opens a save under %s rules from the save alone', (_, game) => {
  const session = createSession(game, { deal: 617 });
  session.play({ type: 'deal' });
  const loaded = loadPatience(session.save());
  expect(loaded.game.rules).toEqual(game.rules);
  expect(loaded.state).toEqual(session.state);
});

it('knows a built-in game by name, in whatever order its fields stand', () => {
  const reordered = Object.fromEntries(Object.entries(spider.rules).reverse());
  expect(createPatience(reordered).id).toBe('patience:spider-4');
});

it('never opens a save under other rules', () => {
  const save = createSession(relaxed, { deal: 1 }).save();
  expect(() => loadSession(spider, save)).toThrow(
    expect.objectContaining({ code: 'save-foreign' }),
  );
});

it.each([
  ['chess', 'save-foreign'],
  ['patience:constructor', 'save-foreign'],
  ['patience:{"formatVersion":', 'invalid-rules'],
  ['patience:{"formatVersion":1}', 'invalid-rules'],
])('refuses a save of %s', (id, code) => {
  const save = createSession({ ...spider, id }, { deal: 1 }).save();
  expect(() => loadPatience(save)).toThrow(expect.objectContaining({ code }));
});

it('opens a stored game of Spider and replays it to the win', () => {
  expect(loadPatience(fixture('spider-won.save.json')).outcome?.status).toBe('won');
});

it('opens a stored save that carries its rules', () => {
  const { game, state } = loadPatience(fixture('custom-rules.save.json'));
  expect(game.rules.stock.ontoEmpty).toBe(true);
  expect(state.dealCount).toBe(1);
});
