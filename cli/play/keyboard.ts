import { createInterface, type Interface } from 'node:readline';
import { safeText } from '../terminal/safe-text.ts';
import type { Terminal } from '../terminal/terminal.ts';

/** Typed lines, one at a time. None is lost while the game is being fetched or drawn. */
export class Keyboard {
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string, undefined>;
  #next: Promise<string | null> | null = null;
  #isClosed = false;
  /** A person types at any time. A script's lines wait for its turns. */
  readonly isPerson: boolean;

  constructor({ stdin, stderr }: Terminal) {
    this.isPerson = Boolean(stdin.isTTY);
    this.#readline = createInterface({ input: stdin, output: this.isPerson ? stderr : undefined });
    this.#readline.once('close', () => (this.#isClosed = true));
    this.#lines = this.#readline[Symbol.asyncIterator]();
  }

  /** The next line, which stays the next until it is taken. Null after Ctrl-D or Ctrl-C. */
  peek(prompt: string): Promise<string | null> {
    if (this.isPerson && !this.#isClosed) {
      this.#readline.setPrompt(safeText(prompt));
      this.#readline.prompt(true);
    }
    return (this.#next ??= this.#lines.next().then(({ value }) => value?.trim() ?? null));
  }

  async take(prompt?: string): Promise<string | null> {
    const line = await (prompt === undefined ? this.#next : this.peek(prompt));
    this.#next = null;
    return line;
  }

  close(): void {
    this.#readline.close();
  }
}
