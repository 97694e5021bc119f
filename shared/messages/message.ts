import type { GetICUArgs } from '@schummar/icu-type-parser';
import type * as english from './en/index.ts';

/** A part of the catalogue. The page downloads each part only when a screen needs it. */
export type Part = keyof typeof english;

type Entries<Group, Prefix extends string = ''> = {
  [Name in keyof Group & string]: Group[Name] extends string
    ? [`${Prefix}${Name}`, Group[Name]]
    : Entries<Group[Name], `${Prefix}${Name}.`>;
}[keyof Group & string];

type Texts = { [Entry in Entries<typeof english> as Entry[0]]: Entry[1] };

/** The path to a text in the catalogue, such as `lawns.log.shot`. It begins with its part. */
export type Key = keyof Texts;

/** A sentence as plain JSON, which each reader gets in their own language. */
export interface Message {
  key: Key;
  params?: Record<string, Param>;
}

/** An array reads "a, b and c". `or` reads "a, b or c", and `sentences` follow one another. */
export type Param =
  | string
  | number
  | boolean
  | Message
  | readonly Param[]
  | { or: readonly Param[] }
  | { sentences: readonly Param[] };

/** The parameters that name a seat in `{you, select, true {You …} other {{name} …}}`. */
export type Actor = { you: boolean; name: string };

type Slots<K extends Key> = GetICUArgs<Texts[K], { ICUNumberArgument: number; ICUArgument: Param }>;
type NamesIn<S> = S extends S ? keyof S : never;
type TypeIn<S, Name> = S extends S ? (Name extends keyof S ? S[Name] : never) : never;

/** What a text needs, read from its English form. */
export type ParamsOf<K extends Key, S = Slots<K>> = [NamesIn<S>] extends [never]
  ? []
  : [params: { [Name in NamesIn<S>]: TypeIn<S, Name> extends number ? number : Param }];

export const message = <K extends Key>(key: K, ...[params]: ParamsOf<K>): Message =>
  params ? { key, params } : { key };

export const partOf = (key: string) => key.slice(0, key.indexOf('.')) as Part;

export const isMessage = (value: unknown): value is Message =>
  typeof value === 'object' && value !== null && 'key' in value;

export const titleOf = (kind: string): Message => ({ key: `shell.kinds.${kind}` as Key });
