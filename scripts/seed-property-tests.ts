import { configureGlobal } from 'fast-check';

// Property tests draw the same cases on every run. Set PARLOUR_SEED to try others.
configureGlobal({ seed: Number(process.env.PARLOUR_SEED ?? 1) });
