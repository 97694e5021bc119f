import type { Game } from '../../../shared/engine/core/game.ts';
import { Refusal } from '../../../shared/engine/core/refusal.ts';
import { message, type Message } from '../../../shared/messages/message.ts';
import { loadPart } from '../../app/upgrade.ts';
import { kindNamed } from '../../games/kinds.ts';
import type { KindPage } from '../../games/types.ts';
import { loadWordsFor } from '../../language/load.ts';

/** A checked record, and the way to show it. */
export interface Opened {
  game: Game;
  kind: KindPage;
}

/** The game in a record or in a file's bytes, or why there is none. */
export async function open(source: Uint8Array | object): Promise<Opened | Message> {
  const game = await loadPart(async () => {
    const { openRecord, openRecordFile } = await import('../../../shared/games/open-record.ts');
    return source instanceof Uint8Array ? openRecordFile(source) : openRecord(source);
  });
  if (game instanceof Refusal) {
    await loadPart(() => loadWordsFor(game.message));
    return game.message;
  }
  const entry = kindNamed(game.kind);
  if (!entry) return message('review.unknownKind', { title: game.rules.title });
  return { game, kind: (await loadPart(() => entry.load())).default };
}
