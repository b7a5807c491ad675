import { exposeSearches } from 'example-shell/worker';
import { startSolution } from './game';

const searches = { solve: startSolution };

export type Searches = typeof searches;
exposeSearches(searches);
