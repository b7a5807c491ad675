import { expect, it } from 'vitest';
import { planRoute } from './hunting';
import { started, tick, walk } from './testing/scenes';
import { levelOf } from './tick';

function plan(rows, hunt, index = 0) {
  const state = started(rows.join('\n'), hunt);
  return planRoute(state, levelOf(state), state.squids[index]);
}

it('has a classic squid walk its whole path before it looks again, and a cunning one turn at once', () => {
  const after = (hunt) =>
    tick(walk(started('S...A\n\n\n\n\n\n\n\n\n.....o', hunt), 'down', 6), 14).squids[0];
  expect(after('classic')).toMatchObject({ x: 0, y: 0, progress: 0 });
  expect(after('cunning').y).toBeGreaterThan(0);
});

it('breaks ties by colour, so that two squids take two ways', () => {
  expect(plan(['S.o', '', '..A'], 'classic')).toEqual(['up', 'up', 'left', 'left']);
  expect(plan(['S.o', '', '..D'], 'classic')).toEqual(['left', 'left', 'up', 'up']);
});

// The snail faces right. The short way to it is to the left, and the way to its front is to the right.
const ring = (squid) => ['..S....1', '.11111.1', `..${squid}....1`, '11111111'];
const withPearl = (rows, x) => rows.with(0, [...rows[0]].with(x, 'o').join(''));

it('sends red straight at the snail, and yellow to where it is heading', () => {
  expect(plan(withPearl(ring('A'), 0), 'cunning')).toEqual(['left']);
  expect(plan(withPearl(ring('B'), 0), 'cunning')).toEqual(['right']);
});

it('sends white to the pearl nearest the snail, until the snail comes close', () => {
  expect(plan(withPearl(ring('C'), 6), 'cunning')).toEqual(['right']);
  expect(plan(['S...C...o'], 'cunning')).toEqual(['left']);
});

it('sends blue round the other way when a squid is on the short one', () => {
  const rows = withPearl(ring('D'), 6);
  expect(plan(rows, 'cunning')).toEqual(['left']);
  expect(plan(rows.with(1, 'A11111.1'), 'cunning', 1)).toEqual(['right']);
});

it('leaves a squid that is walled in where it is', () => {
  expect(tick(started('A1So\n1'), 30).squids[0]).toMatchObject({ x: 0, y: 0, progress: 0 });
});
