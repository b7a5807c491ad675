import { exposeSearches } from 'example-shell/worker';
import { createGuide, type EnigmaState } from './game';

const PHONE_MEMORY_MB = 64;
const guide = createGuide();
const searches = {
  solve: (state: EnigmaState) => guide.startHint(state, { maxMemoryMb: PHONE_MEMORY_MB }),
};

export type Searches = typeof searches;
exposeSearches(searches);
