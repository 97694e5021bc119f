// A player's games are paged in two parts: the linked ones in order of id, and then the history.

const AMONG_LINKED = /^u([0-9a-z]{16})?$/;

export const START_OF_HISTORY = 'h';

/** The cursor for the linked games past this one, or for all of them. */
export const cursorAfterLinked = (id = '') => `u${id}`;

/** `linkedAfter` is null once the linked games are done. */
export function parseCursor(cursor = cursorAfterLinked()) {
  if (AMONG_LINKED.test(cursor)) return { linkedAfter: cursor.slice(1) };
  return { linkedAfter: null, inHistory: cursor === START_OF_HISTORY ? undefined : cursor };
}
