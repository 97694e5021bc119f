import type * as z from 'zod';
import { inWords } from '../engine/lists.ts';
import { quote } from '../engine/refusal.ts';

const MOST_SHOWN = 5;

/** What a schema found wrong with `input`, as sentences that name each field. */
export function explainIssues({ issues }: z.ZodError, input: unknown, subject: string): string {
  const sentences = issues.slice(0, MOST_SHOWN).map((issue) => {
    const field = issue.path.length > 0 ? quote(pathName(issue.path), 80) : subject;
    return `${field} ${complaint(issue, valueAt(input, issue.path))}.`;
  });
  if (issues.length > MOST_SHOWN) sentences.push(`And ${issues.length - MOST_SHOWN} more.`);
  return sentences.join(' ');
}

function complaint(issue: z.core.$ZodIssue, value: unknown): string {
  if (issue.code === 'unrecognized_keys') {
    const names = issue.keys.slice(0, MOST_SHOWN).map((key) => quote(key));
    return `cannot have ${inWords(names, 'or')}: check the spelling`;
  }
  if (value === undefined) return 'is missing';
  if (issue.message.startsWith('must ')) return issue.message;
  return `is not valid (${issue.message.replace(/^Invalid \w+: /, '')})`;
}

const pathName = (path: PropertyKey[]) =>
  path
    .map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`))
    .join('')
    .replace(/^\./, '');

const valueAt = (input: unknown, path: PropertyKey[]) =>
  path.reduce<unknown>(
    (value, part) => (typeof value === 'object' && value ? Reflect.get(value, part) : undefined),
    input,
  );
