import { workerData } from 'piscina';
import { createJudge } from './patience/judge';

export default createJudge(workerData);
