import * as v from 'valibot';
import { createStore, type Store } from './storage/store';

const schema = v.object({
  /** Absent until the player chooses; the browser's languages decide till then. */
  language: v.optional(v.picklist(['en', 'de'])),
  muted: v.boolean(),
});

/** The settings that hold for every app. */
export const preferences: Store<v.InferOutput<typeof schema>> = createStore({
  key: 'shell:preferences',
  version: 1,
  schema,
  initial: { muted: false },
});
