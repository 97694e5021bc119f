import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import type { Environment } from '../terminal/terminal.ts';

export type Heard =
  | { type: 'line'; line: string }
  | { type: 'ended'; exitCode: number | null; signal: string | null }
  | { type: 'unstarted'; error: Error }
  | { type: 'silence' };

export interface ProcessOptions {
  env: Environment;
  /** Where its standard error goes. */
  stderr: Writable;
}

const LONGEST_LINE = 1024 * 1024;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** A child process that is spoken to in lines. */
export class LineProcess {
  readonly #child;
  readonly #lines: string[] = [];
  #partial = '';
  #end: Heard | null = null;
  readonly #waiters = new Set<() => void>();

  constructor([file = '', ...args]: string[], { env, stderr }: ProcessOptions) {
    // In a group of its own, so that a wrapper script's children can be ended with it.
    this.#child = spawn(file, args, { env, detached: HAS_PROCESS_GROUPS });
    this.#child.stderr.pipe(stderr, { end: false });
    this.#child.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
    // Writing to a dead process fails, and its exit is reported instead.
    this.#child.stdin.on('error', () => {});
    this.#child.on('error', (error) => this.#ended({ type: 'unstarted', error }));
    this.#child.on('close', (exitCode, signal) => this.#ended({ type: 'ended', exitCode, signal }));
  }

  /** A line that came although none was asked for. */
  get unaskedLine(): string | undefined {
    return this.#lines[0];
  }

  async exchange(line: string, timeoutMs: number): Promise<Heard> {
    this.#child.stdin.write(`${line}\n`);
    await this.#until(() => this.#lines.length > 0 || this.#end !== null, timeoutMs);
    const answer = this.#lines.shift();
    return answer === undefined
      ? (this.#end ?? { type: 'silence' })
      : { type: 'line', line: answer };
  }

  /** Ends its input, and gives it a moment to finish by itself. */
  async close(graceMs: number): Promise<void> {
    this.#child.stdin.end();
    await this.#until(() => this.#end !== null, graceMs);
    this.kill();
  }

  kill(): void {
    const { pid, stdin, stdout, stderr } = this.#child;
    if (this.#end || pid === undefined) return;
    try {
      process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has just ended by itself.
    }
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }

  #hear(text: string): void {
    const lines = (this.#partial + text).split('\n');
    this.#partial = text.length + this.#partial.length > LONGEST_LINE ? '' : (lines.pop() ?? '');
    // Two lines are enough to know that it wrote too many, and a flood must not fill the memory.
    const said = lines.map((line) => line.trim()).filter(Boolean);
    this.#lines.push(...said.slice(0, Math.max(2 - this.#lines.length, 0)));
    for (const check of this.#waiters) check();
  }

  #ended(end: Heard): void {
    this.#end ??= end;
    this.#hear('\n');
  }

  #until(isMet: () => boolean, timeoutMs: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        this.#waiters.delete(check);
        resolve();
      };
      const check = () => isMet() && finish();
      const timer = setTimeout(finish, timeoutMs);
      this.#waiters.add(check);
      check();
    });
  }
}
