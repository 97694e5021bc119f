// For readers who get only English: the API's `detail`, the command line and bot writers.
import compile from 'icu-minify/compile';
import * as english from './en/index.ts';
import { formatParam, type Catalogue, type CompiledText } from './format.ts';
import { isMessage, type Key, type Param } from './message.ts';

/** Texts, in groups that may hold further groups. */
export interface Group {
  readonly [name: string]: string | Group;
}

/** Each text under its whole key. */
export const entriesOf = (group: Group, prefix = ''): [string, string][] =>
  Object.entries(group).flatMap(([name, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + name, value]] : entriesOf(value, `${prefix}${name}.`),
  );

export const ENGLISH = Object.fromEntries(entriesOf(english)) as Record<Key, string>;

const compiled: Partial<Record<Key, CompiledText>> = {};
const catalogue: Catalogue = {
  language: 'en',
  textOf: (key) => (compiled[key] ??= compile(ENGLISH[key])),
};

export const inEnglish = (message: Param) => formatParam(catalogue, message);

/** A copy of a refusal's facts, in which each message also has its English as `detail`. */
export const withDetails = (facts: Record<string, unknown>) =>
  JSON.parse(JSON.stringify(facts), (_, value: unknown) =>
    isMessage(value) ? { ...value, detail: inEnglish(value) } : value,
  ) as Record<string, unknown>;
