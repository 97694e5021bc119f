import { onDestroy } from 'svelte';
import { stored } from './stored.ts';

interface Drafts {
  /** Null for a visitor, whose drafts pass to the player that they become. */
  playerId: string | null;
  jsonByKey: Partial<Record<string, string>>;
}

const saved = stored<Drafts>('drafts', 'sessionStorage');
/** A copy in memory, so that drafts survive navigation even where storage is blocked. */
const drafts = saved.read() ?? { playerId: null, jsonByKey: {} };
/** The `clear` of each draft that is on screen. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const onScreen = new Set<() => void>();

/**
 * A form's contents, kept in this tab over navigation and a reload. Call it while a component
 * starts, bind to `value`, and `clear()` it once it is submitted, which brings `initial` back.
 * The contents must be JSON. They outlive an upgrade, so a new shape needs a new key.
 */
export function draft<T>(key: string, initial: T): { value: T; clear: () => void } {
  const untouched = JSON.stringify(initial);
  const form = $state({ value: JSON.parse(drafts.jsonByKey[key] ?? untouched) as T, clear });

  function save(json: string) {
    drafts.jsonByKey[key] = json === untouched ? undefined : json;
    saved.write(drafts);
  }

  function clear() {
    form.value = JSON.parse(untouched) as T;
    // The screen may be gone before its effect runs again.
    save(untouched);
  }

  $effect(() => save(JSON.stringify(form.value)));
  onScreen.add(clear);
  onDestroy(() => onScreen.delete(clear));
  return form;
}

/** Throws away what another player left in this tab. */
export function keepDraftsFor(playerId: string | null) {
  if (drafts.playerId !== null && drafts.playerId !== playerId) {
    drafts.jsonByKey = {};
    for (const clear of onScreen) clear();
  }
  drafts.playerId = playerId;
  saved.write(drafts);
}
