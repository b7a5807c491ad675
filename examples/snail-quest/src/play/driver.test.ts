import { expect, it } from 'vitest';
import { startTrial } from '../game';
import { Driver } from './driver';
import { Projector } from './projector';

function drive(text = 'S.....A.o') {
  const driver = new Driver(startTrial(text, 6, 'classic'));
  driver.proceed();
  return driver;
}

function runUntil(timeline, isDone) {
  for (let frames = 0; frames < 5000 && !isDone(); frames++) timeline.advance(20);
  expect(isDone()).toBeTruthy();
}

it.each([5, 15, 67, 134])('plays 60 ticks in two seconds, with frames of %d ms', (ms) => {
  const driver = drive('So');
  for (let passed = 0; passed < 2010; passed += ms) driver.advance(ms);
  expect(driver.quest.position).toBe(1 + 60);
});

it('stands still in a pause, and does not run on unseen after a stall', () => {
  const driver = drive();
  driver.pause();
  driver.advance(200);
  expect(driver.quest.position).toBe(1);
  driver.proceed();
  driver.advance(60_000);
  expect(driver.quest.position).toBeLessThanOrEqual(1 + 6);
});

it('rewinds from game over to a second before the touch, and waits there', () => {
  const driver = drive();
  const { quest } = driver;
  let touched;
  quest.subscribe(({ state, position }, { type }) => {
    if (type === 'play' && state.events.some((event) => event.type === 'caught'))
      touched = position;
  });
  runUntil(driver, () => !driver.proceed() && quest.outcome);
  driver.beginRewind();
  driver.endRewind();
  runUntil(driver, () => driver.getMode() === 'waiting');
  driver.advance(200);
  expect(quest).toMatchObject({ position: touched - 30, state: { phase: 'playing' } });
});

it('rewinds to the start while the key is held, and gives the life back', () => {
  const driver = drive();
  runUntil(driver, () => driver.quest.state.spareLives === 2);
  driver.beginRewind();
  runUntil(driver, () => driver.getMode() === 'waiting');
  expect(driver.quest).toMatchObject({ position: 0, state: { spareLives: 3 } });
});

it('ends a rewind when the player looks away, though no key comes up', () => {
  const driver = drive();
  runUntil(driver, () => driver.quest.state.spareLives === 2);
  driver.beginRewind();
  driver.pause();
  runUntil(driver, () => driver.getMode() !== 'rewinding');
  expect(driver.quest.position).toBeGreaterThan(0);
});

it('replays a game with its events, and leaves it as it was', () => {
  const driver = drive('S.oo');
  const { quest } = driver;
  driver.steering.press('right');
  runUntil(driver, () => quest.outcome);
  const save = quest.save();
  const projector = new Projector(quest);
  const heard = [];
  while (projector.get().playing)
    heard.push(...projector.advance(50).events.map(({ type }) => type));
  expect(heard).toEqual(['start', 'pearl', 'pearl', 'cleared']);
  expect(projector.get().state).toEqual(quest.state);
  projector.toggle();
  expect(projector.get()).toMatchObject({ position: 0, playing: true });
  expect(quest.save()).toBe(save);
});
