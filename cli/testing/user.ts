import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { run } from '../program.ts';

export const MAIN = fileURLToPath(new URL('../main.ts', import.meta.url));

/**
 * Someone at a terminal, with a home folder of their own until the test ends. Their commands run
 * in this process. A command is a list of words, or a string that is split at its spaces.
 */
export function aUser(ownEnv = {}) {
  const home = mkdtempSync(join(tmpdir(), 'lawns-cli-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, LAWNS_CONFIG: join(home, 'config'), ...ownEnv };
  const wordsOf = (command) => (Array.isArray(command) ? command : command.split(' '));

  /** Leaves the command running, to be typed to. `tty`: as a person, not a pipe. */
  function start(command, { tty = false, env: moreEnv = {}, columns } = {}) {
    const stream = () => Object.assign(new PassThrough(), { isTTY: tty, columns });
    const [stdin, stdout, stderr] = [stream(), stream(), new PassThrough()];
    const output = collect(stdout, stderr);
    const stops = [];
    const onStop = (stop) => stops.push(stop);
    const terminal = { stdin, stdout, stderr, env: { ...env, ...moreEnv }, onStop };
    const done = run(wordsOf(command), terminal).then((code) => ({ code, ...output }));
    return {
      stdin,
      done,
      type: (line) => stdin.write(`${line}\n`),
      stop: () => (stops.forEach((stop) => stop()), done),
      /** Waits for this text, on either stream, past whatever was last waited for. */
      async sees(text) {
        await vi.waitFor(() => expect(output.unseen).toContain(text), { timeout: 60_000 });
        output.unseen = output.unseen.slice(output.unseen.indexOf(text) + text.length);
      },
    };
  }

  /** Runs a command to its end: `{code, stdout, stderr}`. */
  function lawns(command, { input, ...options } = {}) {
    const running = start(command, options);
    running.stdin.end(input);
    return running.done;
  }

  return {
    home,
    env,
    start,
    lawns,

    /** What a command that must succeed prints with `--json`. */
    async json(command, options) {
      const { code, stdout, stderr } = await lawns(['--json', ...wordsOf(command)], options);
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout);
    },

    /** As a real process, which costs about a second. */
    async spawn(command, input) {
      const child = spawn(process.execPath, ['--import', 'tsx', MAIN, ...wordsOf(command)], {
        env,
      });
      const output = collect(child.stdout, child.stderr);
      child.stdin.end(input);
      const [code] = await once(child, 'close');
      return { code, ...output };
    },

    /** Writes a file in the home folder, and gives its path. */
    file(name, content, options) {
      writeFileSync(join(home, name), content, options);
      return join(home, name);
    },
  };
}

/** A user who is signed in to a `startTestServer()`, with their `id`, `token` and API `client`. */
export async function aPlayer(server, name = 'Greylag') {
  const player = await server.signUp(name);
  return { ...player, ...aUser({ LAWNS_URL: server.url, LAWNS_TOKEN: player.token }) };
}

function collect(stdout, stderr) {
  const output = { stdout: '', stderr: '', unseen: '' };
  for (const [name, stream] of Object.entries({ stdout, stderr })) {
    stream.setEncoding('utf8').on('data', (text) => {
      output[name] += text;
      output.unseen += text;
    });
  }
  return output;
}
