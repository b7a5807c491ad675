import { exposeSearches } from 'example-shell/worker';
import { countingSearches } from '../../src/testing/counting-searches';

exposeSearches(countingSearches);
