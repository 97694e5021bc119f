import { readChatPage } from '../games/chat.ts';
import { describeNotice } from '../notify/notice.ts';
import { sendNotice } from '../notify/send.ts';
import { derivedId } from '../secrets.ts';
import { loadGame } from '../store/games.ts';
import { unlessUnreadable } from '../store/item.ts';
import { unreadSlot } from '../store/unread-chat.ts';
import { load, update } from '../store/update.ts';
import type { JobContext } from './job.ts';

/** Tells a player of chat that they have not read. */
export async function processUnreadChat(context: JobContext, playerId: string, gameId: string) {
  const { table } = context;
  const slot = unreadSlot(playerId, gameId);
  const unread = await load(table, slot);
  if (unread?.noticeAt === undefined) return;
  const { noticeAt, numbers, lastSaidAt: at } = unread;

  const game = (await unlessUnreadable(context, loadGame(table, gameId)))?.game;
  // The lines may have been erased, or their author blocked, since they were said.
  const page = game && (await readChatPage(table, playerId, game, Math.min(...numbers) - 1));
  if (game && page?.lines.some(({ number }) => numbers.includes(number))) {
    const id = derivedId(playerId, `chat ${gameId} ${noticeAt}`);
    await sendNotice(context, describeNotice({ id, type: 'chat', playerId, at }, game));
  }
  await update(table, slot, (latest) =>
    latest?.noticeAt === noticeAt ? { ...latest, noticeAt: undefined } : latest,
  );
}
