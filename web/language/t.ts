import { SvelteMap } from 'svelte/reactivity';
import {
  formatParam,
  localeOf,
  type Catalogue,
  type CompiledText,
} from '../../shared/messages/format.ts';
import {
  partOf,
  type Key,
  type Message,
  type Param,
  type ParamsOf,
  type Part,
} from '../../shared/messages/message.ts';

export interface LoadedPart {
  language: string;
  texts: Partial<Record<Key, CompiledText>>;
}

/** Reactive, so that a change of language redraws the words and loses nothing that was typed. */
export const loadedParts = new SvelteMap<Part, LoadedPart>();

export const catalogue: Catalogue & { onmissing?: (key: Key) => void } = {
  get language() {
    return loadedParts.get('shell')?.language ?? 'en';
  },
  textOf(key) {
    const text = loadedParts.get(partOf(key))?.texts[key];
    if (text === undefined) catalogue.onmissing?.(key);
    return text ?? '';
  },
};

/** A text or a message in the player's language. */
export function t(message: Exclude<Param, string>): string;
// This comes second, or a message would be tried against the parameters of every key.
export function t<K extends Key>(key: K, ...params: ParamsOf<K>): string;
export function t(what: Param, params?: Message['params']): string {
  return formatParam(catalogue, typeof what === 'string' ? { key: what as Key, params } : what);
}

/** For `Intl`. */
export const locale = () => localeOf(catalogue.language);

/** What the server said, in English and as a message, which a stale tab may be too old to know. */
export function translated({
  detail,
  key,
  params,
}: {
  detail: string;
  key?: string;
  params?: object;
}) {
  const known = key && loadedParts.get(partOf(key))?.texts[key as Key];
  if (!known || catalogue.language === 'en') return detail;
  try {
    return t({ key, params } as Message);
  } catch {
    return detail;
  }
}
