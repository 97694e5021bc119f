import type * as z from 'zod';
import { quote } from '../text/quote.ts';
import { message, type Message, type Param } from './message.ts';

type Issue = z.core.$ZodIssue;

/** What a schema's own check may put in the `params` of its issue. */
interface Reasons {
  /** What a player is told instead. */
  forPlayer?: Message;
  /** The same, and programmers read it too, after the issue's own message. */
  because?: Message;
}

const reasonsOf = (issue: Issue): Reasons => (issue.code === 'custom' && issue.params) || {};

const eitherOf = (items: string[]) =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

const MOST_SHOWN = 5;
const MOST_CHOICES = 12;

const TYPES: Record<string, string> = {
  string: 'a string',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
  null: 'null',
};

const FORMATS: Record<string, string> = {
  datetime: 'a date and time, such as 2030-01-31T12:00:00Z',
  url: 'a web address, such as https://example.com/hook',
};

const issuesOf = (error: z.ZodError) => error.issues.flatMap(withinUnion).filter(isWorthSaying);

/** For programmers: what a schema found wrong with `input`, in English that names each field. */
export function explainIssues(error: z.ZodError, input: unknown, subject: string): Param {
  const issues = issuesOf(error);
  const sentences = issues.slice(0, MOST_SHOWN).flatMap((issue): Param[] => {
    const field = issue.path.length > 0 ? quote(pathName(issue.path), 80) : subject;
    const sentence = `${field} ${complaint(issue, valueAt(input, issue.path)).replace(/\.$/, '')}.`;
    const { because } = reasonsOf(issue);
    return because ? [sentence, because] : [sentence];
  });
  if (issues.length > MOST_SHOWN) sentences.push(`And ${issues.length - MOST_SHOWN} more.`);
  return { sentences };
}

/** For players: the first fault that typing into a form could have caused. */
export const explainToPlayer = (error: z.ZodError): Message =>
  issuesOf(error).map(typingFault).find(Boolean) ?? message('problems.general');

function typingFault(issue: Issue): Message | undefined {
  if (issue.code === 'too_big') {
    const most = Number(issue.maximum);
    if (issue.origin === 'string') return message('problems.field.tooLong', { most });
    if (issue.origin === 'array') return message('problems.field.tooMany', { most });
    return message('problems.field.tooHigh', { most });
  }
  if (issue.code === 'too_small' && issue.origin === 'number') {
    return message('problems.field.tooLow', { least: Number(issue.minimum) });
  }
  if (issue.code === 'invalid_type' && issue.expected === 'int')
    return message('problems.field.notWhole');
  const { forPlayer, because } = reasonsOf(issue);
  return forPlayer ?? because;
}

/** The size of a value is beside the point if something else is wrong with it. */
const isWorthSaying = ({ code, path }: Issue, index: number, issues: Issue[]) =>
  (code !== 'too_big' && code !== 'too_small') || issues[index - 1]?.path.join() !== path.join();

/** The schema library's own messages are never shown: they quote patterns and name its types. */
function complaint(issue: Issue, value: unknown): string {
  if (issue.code === 'unrecognized_keys') {
    const names = issue.keys.slice(0, MOST_SHOWN).map((key) => quote(key));
    return `cannot have ${eitherOf(names)}: check the spelling`;
  }
  if (value === undefined) return 'is missing';
  if (isOurs(issue)) return issue.message;
  if (issue.code === 'too_big' || issue.code === 'too_small') return outOfRange(issue);
  const wanted = wantedBy(issue);
  if (!wanted) return `is not valid: it cannot be ${describeValue(value)}`;
  return `must be ${eitherOf(wanted)}, not ${describeValue(value)}`;
}

const isOurs = ({ message }: Issue) => message.startsWith('must ');

/** What could have stood there, if that is short to say. */
function wantedBy(issue: Issue): string[] | null {
  const listed = (values: readonly unknown[] = []) =>
    values.length > 0 && values.length <= MOST_CHOICES ? values.map(describeValue) : null;
  const named = (name?: string) => (name ? [name] : null);
  if (issue.code === 'invalid_type') return named(TYPES[issue.expected]);
  if (issue.code === 'invalid_format') return named(FORMATS[issue.format]);
  if (issue.code === 'invalid_value') return listed(issue.values);
  if (issue.code !== 'invalid_union') return null;
  if ('options' in issue) return listed(issue.options);
  const choices = issue.errors.map(([first]) =>
    first?.path.length === 0 ? wantedBy(first) : null,
  );
  return choices.length > 0 && choices.every((one) => one !== null)
    ? [...new Set(choices.flat())]
    : null;
}

/** If a value has the type of just one of a union's choices, its faults as that choice. */
function withinUnion(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union' || isOurs(issue)) return [issue];
  const isOtherType = ({ code, path }: Issue) =>
    path.length === 0 && (code === 'invalid_type' || code === 'invalid_value');
  const [meant, another] = issue.errors.filter((faults) => !faults.some(isOtherType));
  if (!meant || another) return [issue];
  return meant.flatMap((inner) => withinUnion({ ...inner, path: [...issue.path, ...inner.path] }));
}

function outOfRange(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): string {
  const [limit, within, beyond] =
    issue.code === 'too_big'
      ? [issue.maximum, 'at most', 'less than']
      : [issue.minimum, 'at least', 'more than'];
  if (Math.abs(Number(limit)) === Number.MAX_SAFE_INTEGER) return 'has too many digits';
  const bound = `${issue.exact ? 'exactly' : issue.inclusive === false ? beyond : within} ${limit}`;
  const plural = limit === 1 ? '' : 's';
  if (issue.origin === 'string') return `must be ${bound} character${plural} long`;
  return issue.origin === 'array' ? `must have ${bound} item${plural}` : `must be ${bound}`;
}

/** A value from JSON, short enough for a sentence. */
export function describeValue(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return Array.isArray(value) ? 'a list' : 'an object';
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
