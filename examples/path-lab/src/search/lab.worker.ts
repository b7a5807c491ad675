import { exposeSearches } from 'example-shell/worker';
import { openFiles } from '../files/open';
import { readTiled } from '../files/tiled';
import { answer, compare } from './answer';
import type { Question } from './question';
import { stepwise } from './stepwise';

const searches = {
  answer: (question: Question) => stepwise(answer(question)),
  compare: (question: Question) => stepwise(compare(question)),
  openFiles,
  readTiled,
};

export type Searches = typeof searches;

exposeSearches(searches);
