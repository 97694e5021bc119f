import { InvalidArgumentError, Option } from 'commander';

export function parseWholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Write a whole number.');
}

export const keyOption = () =>
  new Option('--idempotency-key <key>', 'run again with the same key, it does not act twice');

export interface KeyFlag {
  idempotencyKey?: string;
}
