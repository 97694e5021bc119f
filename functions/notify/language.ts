import type { Context } from '../context.ts';
import { unlessUnreadable } from '../store/item.ts';
import { loadPlayer } from '../store/players.ts';
import type { StoredReceiver, Target } from '../store/receivers.ts';

/** A signed webhook is read by a program. */
export const speaksToPeople = ({ type }: Target) => type !== 'webhook';

/** The player's language. It costs a read, so it is looked up only if a receiver will use it. */
export async function languageFor(context: Context, playerId: string, receivers: StoredReceiver[]) {
  if (!receivers.some(({ target }) => speaksToPeople(target))) return undefined;
  return (await unlessUnreadable(context, loadPlayer(context.table, playerId)))?.language;
}
