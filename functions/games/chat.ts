import type { ChatLine } from '../../shared/api/routes/social.ts';
import { isAhead, MINUTE } from '../../shared/engine/clocks/time.ts';
import { presentPeople, seatsOf, type Game } from '../../shared/engine/core/game.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { Page } from '../paging.ts';
import { problem } from '../problem.ts';
import { findReceipt, receiptFor, type Receipt } from '../receipts.ts';
import type { Actor, Context } from '../context.ts';
import { gameKey } from '../store/games.ts';
import type { Item } from '../store/item.ts';
import { noteMention } from '../store/mentions.ts';
import { hasBlocked } from '../store/opponents.ts';
import { Unavailable, type Range, type Table } from '../store/table.ts';
import { markRead, markUnread } from './unread-chat.ts';

// Each line is an item of its own beside the game's, so that chat never adds to a move's cost.

interface StoredLine extends Receipt {
  number: number;
  playerId: string;
  type: ChatLine['type'];
  text: string;
  at: number;
  /** It has been marked as unread for the other players, so a retry must not mark it again. */
  isAnnounced?: true;
}

const PREFIX = 'chat#';
/** How many of the latest lines are searched for a repeated key, and counted for the rate limit. */
const RECENT_LINES = 40;
const MAX_CONFLICTS = 20;
/** Most chats take one query, and a long one is read no further than an answer needs. */
const LINES_A_QUERY = 200;

const sortKey = (number: number) => PREFIX + String(number).padStart(9, '0');

const itemOf = (gameId: string, line: StoredLine): Item => ({
  pk: gameKey(gameId).pk,
  sk: sortKey(line.number),
  data: line,
});

const loadLines = async (table: Table, gameId: string, range?: Range) =>
  (await table.query(gameKey(gameId).pk, PREFIX, range)).map(({ data }) => data as StoredLine);

export const loadLine = async (table: Table, gameId: string, number: number) =>
  (await table.get({ pk: gameKey(gameId).pk, sk: sortKey(number) }))?.data as
    StoredLine | undefined;

export const readChat = async (table: Table, readerId: string, game: Game) =>
  visibleTo(table, readerId, game, await loadLines(table, game.id));

/** The lines after a number, as many as fit in an answer. `read` says how far the reader has read. */
export async function readChatPage(table: Table, readerId: string, game: Game, after = 0) {
  const page = new Page();
  const visible: ChatLine[] = [];
  let firstLeftOut: ChatLine | undefined;
  let last = after;
  for (let hasNext = true; hasNext && !firstLeftOut;) {
    const stored = await loadLines(table, game.id, { after: sortKey(last), limit: LINES_A_QUERY });
    const batch = await visibleTo(table, readerId, game, stored);
    visible.push(...batch);
    firstLeftOut = batch.find((line) => !page.add(line));
    last = stored.at(-1)?.number ?? last;
    hasNext = stored.length === LINES_A_QUERY;
  }

  // A line that the reader cannot see would otherwise stay unread for ever.
  const isHidden = (number: number) =>
    number > after && number <= last && !visible.some((line) => line.number === number);
  const lines = firstLeftOut ? visible.slice(0, visible.indexOf(firstLeftOut)) : visible;
  const more = lines.length < visible.length;
  const [newest] = more ? await loadLines(table, game.id, { descending: true, limit: 1 }) : [];
  const [firstUnread] = await markRead(table, readerId, game.id, isHidden);
  return { lines, read: firstUnread ? firstUnread - 1 : (newest?.number ?? last), more };
}

/** Leaves out the lines of anyone whom the reader has blocked. */
async function visibleTo(table: Table, readerId: string, game: Game, lines: StoredLine[]) {
  const hidden = new Set<string>();
  for (const { id } of presentPeople(game)) {
    const hasSpoken = id !== readerId && lines.some(({ playerId }) => playerId === id);
    if (hasSpoken && (await hasBlocked(table, readerId, id))) hidden.add(id);
  }
  return lines
    .filter(({ playerId }) => !hidden.has(playerId))
    .flatMap((line) => present(line, game));
}

export async function say(context: Context, actor: Actor, game: Game, text: string | undefined) {
  const { table } = context;
  // Before the start a seat can be given back, and the game is then in none of the player's lists.
  if (game.status === 'waiting') await noteMention(table, actor.player.id, { gameId: game.id });
  const line = await storeLine(context, actor, game, text);
  if (!line.isAnnounced) {
    await markUnread(table, game, line);
    // Only a line with a key can come again. If it has been erased meanwhile, this writes nothing.
    if (line.request) await table.putIfAt(1, itemOf(game.id, { ...line, isAnnounced: true }));
  }
  return at(present(line, game), 0);
}

/** Takes the next number by a conditional write, so that a reader going by numbers misses none. */
async function storeLine(
  context: Context,
  { player, write }: Actor,
  game: Game,
  text: string | undefined,
) {
  const { table } = context;
  for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
    const recent = await loadLines(table, game.id, { descending: true, limit: RECENT_LINES });
    const said = findReceipt(recent, write);
    if (said) return said;

    requireRoom(context, player.id, recent);
    const line: StoredLine = {
      ...receiptFor(write),
      number: (recent[0]?.number ?? 0) + 1,
      playerId: player.id,
      type: text === undefined ? 'honk' : 'text',
      text: text ?? 'Honk!',
      at: context.now(),
    };
    if (await table.putIfAt(null, itemOf(game.id, line))) return line;
  }
  throw new Unavailable('Too many lines at once in one chat.');
}

/** The lines stay, empty, so that their numbers are never given out again. */
export async function eraseChatOf(table: Table, gameId: string, playerId: string): Promise<void> {
  for (const line of await loadLines(table, gameId)) {
    if (line.playerId !== playerId || line.text === '') continue;
    await table.put({ ...itemOf(gameId, { ...line, text: '' }), revision: 2 });
  }
}

function requireRoom({ now, settings }: Context, authorId: string, recent: StoredLine[]): void {
  if ((recent[0]?.number ?? 0) >= LIMITS.chatLines) {
    throw problem('chat-full', message('problems.chat.full', { most: LIMITS.chatLines }));
  }
  const own = recent.filter(
    ({ playerId, at }) => playerId === authorId && at > now() - MINUTE && !isAhead(at, now()),
  );
  if (own.length < LIMITS.chatLinesAMinute || settings.limitsOff) return;

  const seconds = Math.ceil(((own.at(-1)?.at ?? 0) + MINUTE - now()) / 1000);
  throw problem(
    'too-fast',
    message('problems.chat.tooFast', { most: LIMITS.chatLinesAMinute }),
    seconds,
  );
}

/** Returns no line if it was erased, or if its author gave their seat back. */
function present({ number, playerId, type, text, at }: StoredLine, game: Game): ChatLine[] {
  const [seat] = seatsOf(game, playerId);
  if (seat === undefined || text === '') return [];
  return [{ number, seat, type, text, at: new Date(at).toISOString() }];
}
