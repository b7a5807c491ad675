import { useSyncExternalStore } from 'react';
import type { Watchable } from './signal';

/** The value of a store. The component renders again when it changes. */
export function useStore<Value>(store: Watchable<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** The snapshot of an undo-log session, log or command log. */
export function useSession<Snapshot>(history: {
  getSnapshot(): Snapshot;
  subscribe(listener: () => void): () => void;
}): Snapshot {
  return useSyncExternalStore(history.subscribe, history.getSnapshot);
}
