import * as v from 'valibot';
import { createSignal, type Watchable } from '../signal';
import { keepAside } from './aside';
import { localShelf, watchOtherTabs } from './shelf';
import { reportTrouble } from './trouble';
import { parseJson, validateVersion } from './versioned';

/** What `createStore` takes. */
export interface StoreOptions<Value> {
  /** Unique across the apps, such as `solitaire:settings`. */
  readonly key: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly initial: NoInfer<Value>;
}

/** A value that is kept in the browser and shared by its tabs. */
export interface Store<Value> extends Watchable<Value> {
  set(value: Value): void;
  /** `change` gets the latest stored value, so no tab's statistics undo another's. */
  update(change: (current: Value) => Value): void;
  patch(fields: Partial<Value>): void;
  /** The value in a stored text. Throws if it cannot be read. */
  parse(text: string): Value;
}

/** Keeps settings or statistics. Without working storage, the value lasts as long as the page. */
export function createStore<Value>(options: StoreOptions<Value>): Store<Value> {
  const { key, version, schema, initial } = options;
  const envelope = v.object({ value: schema });
  const current = createSignal<Value>(initial);
  let lastSeen: string | undefined;
  /** Whether the key holds an unreadable text that there was no room to keep aside. */
  let occupied = false;

  const parse = (text: string): Value =>
    validateVersion(envelope, version, parseJson(text)).value as Value;

  function refresh(): void {
    const text = localShelf.read(key);
    if (text === lastSeen) return;
    lastSeen = text;
    occupied = false;
    if (text === undefined) return;
    let value: Value;
    try {
      value = parse(text);
    } catch {
      occupied = !keepAside(localShelf, key, text);
      reportTrouble({ kind: 'unreadable-data', text });
      return;
    }
    current.set(value);
  }

  function update(change: (value: Value) => Value): void {
    refresh();
    const value = change(current.get());
    const text = JSON.stringify({ version, value });
    if (!occupied && localShelf.write(key, text)) lastSeen = text;
    else reportTrouble({ kind: 'not-saved' });
    current.set(value);
  }

  refresh();
  watchOtherTabs(key, refresh);
  return {
    get: current.get,
    subscribe: current.subscribe,
    set: (value) => update(() => value),
    update,
    patch: (fields) => update((value) => ({ ...value, ...fields })),
    parse,
  };
}
