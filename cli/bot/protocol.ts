import type { Typed } from '../../shared/engine/core/rules.ts';
import { quote } from '../../shared/text/quote.ts';
import { CliError } from '../errors.ts';

/** A move, or null to leave this game alone. */
export type Answer = Typed | null;

type Code = 'missing' | 'crashed' | 'timeout' | 'nonsense';

export class StrategyError extends CliError {
  constructor(code: Code, detail: string) {
    super('strategy', `strategy-${code}`, detail);
  }
}

export function parseAnswer(line: string): Answer {
  try {
    const answer: unknown = JSON.parse(line);
    if (answer === null || isTyped(answer)) return answer;
  } catch {
    // Told below, like any other line that is not a move.
  }
  throw new StrategyError(
    'nonsense',
    `The strategy printed ${quote(line)}, which is not a move. A move is one line of JSON ` +
      'with a "type". Print anything else to standard error.',
  );
}

const isTyped = (value: unknown): value is Typed =>
  value instanceof Object && 'type' in value && typeof value.type === 'string';
