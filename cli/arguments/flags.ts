import { InvalidArgumentError, Option } from 'commander';
import type * as z from 'zod';
import { inEnglish } from '../../shared/messages/in-english.ts';
import { usageError } from '../errors.ts';

export function parseWholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Write a whole number.');
}

export const keyOption = () =>
  new Option('--idempotency-key <key>', 'run again with the same key, it does not act twice');

export interface KeyFlag {
  idempotencyKey?: string;
}

export const rulesOption = () =>
  new Option('-o, --option <name=value>', "one of the game's options, or all as JSON").argParser(
    addOption,
  );

/** A game's options as a server would read them, for a command that has none. */
export async function parseOptions<T>(schema: z.ZodType<T>, given: unknown = {}): Promise<T> {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const { explainIssues } = await import('../../shared/messages/schema-errors.ts');
  throw usageError(inEnglish(explainIssues(error, given, 'The options')));
}

function addOption(text: string, others: Record<string, unknown> = {}): Record<string, unknown> {
  const whole = jsonOrText(text);
  if (whole instanceof Object) return { ...others, ...whole };
  const [, name, value = ''] = /^([\w-]+)=(.*)$/s.exec(text) ?? [];
  if (name) return { ...others, [name]: jsonOrText(value) };
  throw new InvalidArgumentError('Write a name and a value, as in first=0, or a JSON object.');
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
