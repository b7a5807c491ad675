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
  ['patience:{"formatVersion":2}', 'rules-newer'],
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

it('writes into the id only the fields that were given, so that a new default changes none', () => {
  const rules = {
    $schema: '/home/ada/rules.schema.json',
    name: 'Tiny',
    id: 'tiny',
    formatVersion: 1,
    tableau: { count: 1, fan: undefined },
    foundations: { count: 4 },
    deal: [{ to: 't0', rows: 52 }],
  };
  expect(createPatience(rules).id).toBe(
    'patience:{"deal":[{"rows":52,"to":"t0"}],"formatVersion":1,"foundations":{"count":4},' +
      '"id":"tiny","name":"Tiny","tableau":{"count":1}}',
  );
});

it('opens a save whose rules have since become a built-in game', () => {
  const id = `patience:${JSON.stringify(spider.rules)}`;
  const session = createSession({ ...spider, id }, { deal: 1 });
  session.play({ type: 'deal' });
  expect(loadPatience(loadPatience(session.save()).save()).state).toEqual(session.state);
});

it('names a rule that this release does not know, and never plays without it', () => {
  const id = `patience:${JSON.stringify({ ...spider.rules, jokers: 2 })}`;
  const save = createSession({ ...spider, id }, { deal: 1 }).save();
  expect(() => loadPatience(save)).toThrow('jokers is not a known field.');
});
