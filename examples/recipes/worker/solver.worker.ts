import { createPatience, type PatienceState, type Rules, startSolve } from '@parlour/cards';

export interface Job {
  rules: Rules;
  state: PatienceState;
  maxMs?: number;
}

self.onmessage = ({ data: { rules, state, maxMs } }: MessageEvent<Job>): void => {
  const search = startSolve(createPatience(rules), state, { maxMs });
  for (;;) {
    const report = search.step(10_000);
    self.postMessage(report);
    if (report.status !== 'running') return;
  }
};
