import { createPatience, variants } from '@parlour/cards';
import { solveInWorker } from '../../worker/solve-in-worker';

Object.assign(window, { solveInWorker, spider: createPatience(variants['spider-4']) });
