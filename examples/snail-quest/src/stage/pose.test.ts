import { expect, it } from 'vitest';
import { started, tick, waitUntil } from '../rules/testing/scenes';
import { posesOf } from './pose';

function poseOf(name, to, look = {}, from = to) {
  const poses = posesOf(
    { from, to, blend: 0.5, events: [] },
    { ms: 0, still: false, pleased: false, ...look },
  );
  return poses.find(({ texture }) => texture.startsWith(name));
}
const start = started('S....A.o');
const caught = waitUntil(start, ({ phase }) => phase === 'caught');

it('has the snail blink, smile, and flicker in fright unless motion is reduced', () => {
  expect(poseOf('snail', start, { ms: 2800 }).texture).toBe('snail-blink');
  expect(poseOf('snail', start, { pleased: true }).texture).toBe('snail-smile');
  expect(poseOf('snail', caught)).toMatchObject({ texture: 'snail-fright', alpha: 1 });
  expect(poseOf('snail', tick(caught)).alpha).toBeLessThan(1);
  expect(poseOf('snail', tick(caught), { still: true }).alpha).toBeUndefined();
});

it('has a squid look where it goes', () => {
  expect(poseOf('pupils', tick(start)).x).toBeLessThan(poseOf('red', tick(start)).x);
});

it('glides between ticks, but not back to the start', () => {
  expect(poseOf('snail', tick(start, 1, { go: 'right' }), {}, start).x).toBeCloseTo(1 / 14);
  expect(poseOf('red', start, {}, caught).x).toBe(5);
});

it('fans out squids that share a spot', () => {
  const pair = started('S.AB.o');
  const stacked = { ...pair, squids: pair.squids.map((squid) => ({ ...squid, x: 3 })) };
  expect(poseOf('red', pair).x).toBe(2);
  expect(poseOf('yellow', stacked).x - poseOf('red', stacked).x).toBeGreaterThan(0.2);
});
