import { withHoliday } from '../../shared/engine/deadlines.ts';
import {
  challengesTo,
  presentPeople,
  seatsOf,
  withSeats,
  type Game,
  type Moment,
} from '../../shared/engine/game.ts';
import { resign } from '../../shared/engine/leaving.ts';
import { isOver } from '../../shared/engine/position.ts';
import { Refusal } from '../../shared/engine/refusal.ts';
import { eraseChatOf } from '../games/chat.ts';
import { momentOf } from '../games/moment.ts';
import { withGame } from '../games/pending-notices.ts';
import { settle } from '../games/settle.ts';
import { describeError } from '../log.ts';
import { newId } from '../secrets.ts';
import type { Context } from '../services.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { gameSlot } from '../store/games.ts';
import { opponentSlot } from '../store/opponents.ts';
import type { StoredPlayer } from '../store/players.ts';
import { update } from '../store/update.ts';
import { writeHistories } from '../work/archive.ts';

// Games hold copies of their players' names and holidays, so that reading one takes no more reads.

const GAMES_AT_ONCE = 20;

/** Leaves word for the worker, in the same write as the change that it is to spread. */
export function toBeSpread(player: StoredPlayer, now: number, reach: 'unfinished' | 'all') {
  const toHistory = reach === 'all' || (player.spreading?.toHistory ?? false);
  return { ...player, spreading: { id: newId(), since: now, toHistory } };
}

/** Does the first games within the request, so that the player sees the change at once. */
export async function startSpreading(context: Context, player: StoredPlayer): Promise<void> {
  try {
    const ids = await linkedGameIds(context.table, player.id);
    await spreadOver(context, player, ids.slice(0, GAMES_AT_ONCE));
  } catch (error) {
    // The change itself is saved, and the worker goes over every game anyway.
    context.log({ level: 'warn', error: describeError(error) });
  }
}

export async function spreadOver(context: Context, player: StoredPlayer, gameIds: string[]) {
  for (let start = 0; start < gameIds.length; start += GAMES_AT_ONCE) {
    const batch = gameIds.slice(start, start + GAMES_AT_ONCE);
    await Promise.all(batch.map((id) => spreadToGame(context, player, id)));
  }
}

async function spreadToGame(context: Context, player: StoredPlayer, gameId: string) {
  const { table } = context;
  const stored = await update(table, gameSlot(gameId), async (found) => {
    if (!found) return found;
    const before = await settle(context, found);
    const moment = momentOf(context);
    const game = player.deleted ? withdrawn(before.game, player.id, moment) : before.game;
    return withGame(before, upToDate(game, player), { now: moment.now, quietFor: player.id });
  });
  if (!stored) return;
  if (player.deleted) await eraseChatOf(table, gameId, player.id);
  if (!stored.archived) return;

  await writeHistories(context, stored.game);
  const { name, deleted } = player;
  for (const { id } of presentPeople(stored.game)) {
    if (id === player.id) continue;
    await update(table, opponentSlot(id, player.id), (known) =>
      !known || (known.name === name && known.deleted === deleted)
        ? known
        : { ...known, name, deleted },
    );
  }
}

function upToDate(game: Game, { id, name, holidays, deleted }: StoredPlayer): Game {
  const holiday = isOver(game) ? undefined : holidays?.at(-1);
  return withSeats(game, (data) => {
    const { holder } = data;
    if (!('id' in holder) || holder.id !== id) return data;
    const isSame = holder.name === name && holder.deleted === deleted;
    const named = isSame ? data : { ...data, holder: { ...holder, name, deleted } };
    return holiday ? withHoliday(named, game.clock, holiday) : named;
  });
}

function withdrawn(start: Game, playerId: string, moment: Moment): Game {
  return [...seatsOf(start, playerId), ...challengesTo(start, playerId)].reduce((game, seat) => {
    const after = resign(game, seat, moment);
    return after instanceof Refusal ? game : after;
  }, start);
}
