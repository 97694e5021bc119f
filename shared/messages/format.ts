import format from 'icu-minify/format';
import { isMessage, type Key, type Message, type Param } from './message.ts';

/** An ICU message, as `icu-minify` compiles it. */
export type CompiledText = Parameters<typeof format>[0];

export interface Catalogue {
  language: string;
  textOf(key: Key): CompiledText;
}

const formatters = {
  getNumberFormat: (...given: Parameters<typeof Intl.NumberFormat>) => Intl.NumberFormat(...given),
  getDateTimeFormat: (...given: Parameters<typeof Intl.DateTimeFormat>) =>
    Intl.DateTimeFormat(...given),
  getPluralRules: (...given: ConstructorParameters<typeof Intl.PluralRules>) =>
    new Intl.PluralRules(...given),
};

/** Our English is British, which puts no comma before "and". */
export const localeOf = (language: string) => (language === 'en' ? 'en-GB' : language);

export const formatMessage = (catalogue: Catalogue, message: Message) =>
  formatWithTags<never>(catalogue, message, {}).join('');

/** The text in pieces: plain strings, and whatever `tags` make of the words inside each tag. */
export function formatWithTags<Piece>(
  catalogue: Catalogue,
  { key, params = {} }: Message,
  tags: Record<string, (words: unknown[]) => Piece>,
) {
  const values = Object.entries(params).map(([name, param]): [string, string | number] => [
    name,
    typeof param === 'number' ? param : formatParam(catalogue, param),
  ]);
  const locale = localeOf(catalogue.language);
  const given = { ...tags, ...Object.fromEntries(values) };
  return [format(catalogue.textOf(key), locale, given, { formatters })].flat() as (
    string | Piece
  )[];
}

export function formatParam(catalogue: Catalogue, param: Param): string {
  if (typeof param !== 'object') return String(param);
  if (isMessage(param)) return formatMessage(catalogue, param);
  const each = (items: readonly Param[]) => items.map((item) => formatParam(catalogue, item));
  if ('sentences' in param) return each(param.sentences).join(' ');
  const locale = localeOf(catalogue.language);
  return 'or' in param
    ? new Intl.ListFormat(locale, { type: 'disjunction' }).format(each(param.or))
    : new Intl.ListFormat(locale).format(each(param));
}
