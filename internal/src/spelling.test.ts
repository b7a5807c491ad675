import { expect, it } from 'vitest';
import { editDistance } from './spelling';

it.each([
  ['rope', 'rope', 0],
  ['', 'rope', 4],
  ['rope', 'ropes', 1],
  ['rope', 'rose', 1],
  ['rope', 'rpoe', 1],
  ['kitten', 'sitting', 3],
])('counts the edits between "%s" and "%s", either way', (one, other, edits) => {
  expect([editDistance(one, other), editDistance(other, one)]).toEqual([edits, edits]);
});
