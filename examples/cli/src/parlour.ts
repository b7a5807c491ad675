#!/usr/bin/env node
import { run } from './program';

// A failed write is reported to its caller. Without a listener it would also end the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

process.exitCode = await run(process.argv.slice(2), {
  stdin: () => process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  folder: '.',
  signals: process,
  surveyWorker: new URL('survey-worker.js', import.meta.url),
});
