import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/**
 * `lawns serve` as a process of its own, until the test ends. With `maxBlocks`, the system refuses
 * to let a file grow past that many 512-byte blocks, as a full disk would.
 */
export function aServerProcess(env, { maxBlocks } = {}) {
  const serve = [process.execPath, '--import', 'tsx', 'cli/main.ts', 'serve'];
  const limited = ['sh', '-c', `ulimit -f ${maxBlocks}; exec "$@"`, 'sh', ...serve];
  const [program, ...words] = maxBlocks === undefined ? serve : limited;
  // The limit would also cut the files in tsx's cache, which other processes read.
  const cache = maxBlocks === undefined ? {} : { TSX_DISABLE_CACHE: '1' };
  const child = spawn(program, words, {
    env: { ...process.env, HOST: '127.0.0.1', PORT: '0', ...cache, ...env },
  });
  const exited = once(child, 'exit');
  const errors = text(child.stderr);
  onTestFinished(() => void child.kill('SIGKILL'));
  const lines = [];
  const output = createInterface(child.stdout).on('line', (line) => lines.push(line));
  const firstLine = once(output, 'line');
  const failure = async () => ({ code: (await exited)[0], errors: await errors });
  return {
    failure,
    lines,
    url: () =>
      Promise.race([
        firstLine.then(([line]) => /http:\S+/.exec(line)[0]),
        failure().then((why) => Promise.reject(new Error(JSON.stringify(why)))),
      ]),
    kill: (signal) => (child.kill(signal), exited),
  };
}
