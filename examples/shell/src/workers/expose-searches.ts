import { expose } from 'comlink';
import type { Searches } from './protocol';
import { createSearchHost } from './search-host';

/** Offers functions to the page, from a worker. Each returns a stepwise search or a plain result. */
export function exposeSearches(searches: Searches): void {
  expose(createSearchHost(searches));
}
