#!/usr/bin/env node
import { run } from './program.ts';

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

void run(process.argv.slice(2), {
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  onStop: (stop) => void process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop),
}).then((exitCode) => (process.exitCode = exitCode));
