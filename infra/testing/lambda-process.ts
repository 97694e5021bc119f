import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Runs a bundle in a process of its own, on the Node that LAMBDA_NODE names or else on this one. */
export async function startLambda(folder, environment) {
  const child = fork(join(import.meta.dirname, 'lambda-runtime.js'), {
    execPath: process.env.LAMBDA_NODE || process.execPath,
    execArgv: [],
    cwd: folder,
    env: environment,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const logLines = [];
  createInterface(child.stdout).on('line', (line) => logLines.push(line));
  const died = once(child, 'exit').then(([code]) => [{ error: `The Lambda exited with ${code}.` }]);

  async function next(emitted) {
    const [{ error, result }] = await Promise.race([emitted, died]);
    if (error) throw new Error(error);
    return result;
  }
  await next(once(child, 'message'));
  child.on('message', (message) => child.emit(`answer ${message.id}`, message));

  let id = 0;
  return {
    logLines,
    invoke(event) {
      child.send({ id: ++id, event });
      return next(once(child, `answer ${id}`));
    },
    stop: () => child.kill(),
  };
}
