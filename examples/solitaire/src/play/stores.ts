import { createStore } from 'example-shell';
import * as v from 'valibot';
import { GAMES } from '../game';
import { statisticsSchema } from './statistics';

const settingsSchema = v.object({
  speed: v.picklist(['slow', 'medium', 'fast']),
  cardSize: v.picklist(['small', 'medium', 'large']),
  autoHome: v.boolean(),
  shadeBlocked: v.boolean(),
  fourColours: v.boolean(),
  hateSpiders: v.boolean(),
  /** The game last chosen, if any, and its rule option. */
  game: v.nullable(v.picklist(GAMES)),
  relaxed: v.boolean(),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const settingsStore = createStore({
  key: 'solitaire-settings',
  version: 1,
  schema: settingsSchema,
  initial: {
    speed: 'medium',
    cardSize: 'medium',
    autoHome: false,
    shadeBlocked: true,
    fourColours: false,
    hateSpiders: false,
    game: null,
    relaxed: false,
  },
});

export const statisticsStore = createStore({
  key: 'solitaire-statistics',
  version: 1,
  schema: statisticsSchema,
  initial: {},
});

/** Saved beside each game: how far the statistics have counted it. */
export const notesSchema = v.object({ counted: v.picklist(['no', 'started', 'won']) });
