import type { Question } from '../../shared/bot-kit/runner.ts';
import { quote } from '../../shared/text/quote.ts';
import { hasCode, reasonFor } from '../errors.ts';
import { roughly } from '../terminal/durations.ts';
import { LineProcess, type Heard, type ProcessOptions } from './line-process.ts';
import { parseAnswer, StrategyError, type Answer } from './protocol.ts';

export interface StrategyOptions extends ProcessOptions {
  /** For each answer. The first includes the time to start. */
  timeoutMs: number;
}

const GRACE_MS = 1000;

/**
 * Someone's program that chooses moves: a line of JSON in, a line out. It knows no server.
 * It starts at the first question, and again after any failure, which is a `StrategyError`.
 */
export class Strategy {
  #process: LineProcess | null = null;

  constructor(
    readonly command: string[],
    readonly options: StrategyOptions,
  ) {}

  /** One question at a time. */
  async ask(question: Question): Promise<Answer> {
    try {
      return parseAnswer(await this.#lineFor(question));
    } catch (error) {
      // A late or surplus line would otherwise be taken as the answer about another game.
      this.#process?.kill();
      this.#process = null;
      throw error;
    }
  }

  async close(): Promise<void> {
    const process = this.#process;
    this.#process = null;
    await process?.close(GRACE_MS);
  }

  async #lineFor(question: Question): Promise<string> {
    const hasAnswered = this.#process !== null;
    const process = (this.#process ??= new LineProcess(this.command, this.options));
    if (process.unaskedLine !== undefined) {
      const detail = `The strategy printed a second line for one turn: ${quote(process.unaskedLine)}.`;
      throw new StrategyError('nonsense', detail);
    }
    const { timeoutMs } = this.options;
    const line = JSON.stringify({ ...question, timeout: timeoutMs / 1000 });
    const heard = await process.exchange(line, timeoutMs);
    if (heard.type === 'line') return heard.line;
    const wasClosed = this.#process !== process;
    if (heard.type === 'ended' && heard.exitCode === 0 && hasAnswered && !wasClosed) {
      // The simplest strategies answer once and exit.
      this.#process = null;
      return this.#lineFor(question);
    }
    throw this.#failure(heard);
  }

  #failure(heard: Exclude<Heard, { type: 'line' }>): StrategyError {
    if (heard.type === 'unstarted') {
      const why = hasCode(heard.error, 'ENOENT')
        ? 'there is no such program'
        : reasonFor(heard.error);
      return new StrategyError('missing', `The strategy ${this.command[0]} cannot start: ${why}.`);
    }
    if (heard.type === 'ended') {
      const how = heard.signal ?? `exit code ${heard.exitCode}`;
      return new StrategyError('crashed', `The strategy ended (${how}) without an answer.`);
    }
    return new StrategyError(
      'timeout',
      `The strategy gave no answer in ${roughly(this.options.timeoutMs / 1000)}. ` +
        'Does it end each answer with a newline, and flush it? For a slow one, raise --timeout.',
    );
  }
}
