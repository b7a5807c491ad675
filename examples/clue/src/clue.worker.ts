import { exposeSearches } from 'example-shell/worker';
import { adviseShow, chooseMove, startAdvise, startDeduce, startExplain } from './game';

const searches = {
  chooseMove,
  deduce: startDeduce,
  explain: startExplain,
  advise: startAdvise,
  adviseShow,
};

export type Searches = typeof searches;

exposeSearches(searches);
