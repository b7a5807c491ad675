/** A value that can be watched. */
export interface Watchable<Value> {
  get(): Value;
  subscribe(listener: () => void): () => void;
}

/** A watchable value that its owner can set. */
export interface Signal<Value> extends Watchable<Value> {
  set(value: Value): void;
}

export function createSignal<Value>(initial: Value): Signal<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      if (Object.is(value, current)) return;
      current = value;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
