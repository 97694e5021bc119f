import type { GameSummary } from '../../shared/api/game.ts';
import { summarize } from '../../shared/api/present.ts';
import { withHoliday } from '../../shared/engine/clocks/deadlines.ts';
import {
  challengesTo,
  isSameProfile,
  seatsOf,
  withSeats,
  type Game,
  type MoveContext,
  type Person,
  type ProfileCopy,
} from '../../shared/engine/core/game.ts';
import { resign } from '../../shared/engine/core/leaving.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { Refusal } from '../../shared/engine/core/refusal.ts';
import { looksOf } from '../../shared/goose.ts';
import { eraseChatOf } from '../games/chat.ts';
import { newMoveContext, type Context } from '../context.ts';
import { withGame } from '../games/pending-notices.ts';
import { applyTimeLimits } from '../games/time-limits.ts';
import { gameSlot } from '../store/games.ts';
import { historySlot } from '../store/history.ts';
import { unlessUnreadable } from '../store/item.ts';
import { opponentSlot, withProfile } from '../store/opponents.ts';
import { update } from '../store/update.ts';

// Games, histories and lists of opponents hold copies of a player's profile, so that reading them
// takes no more reads. Each function here brings copies up to date, and is harmless to repeat.

/** Pass the game's `summary` if known, so that histories are updated even if it is unreadable. */
export async function copyToGame(
  context: Context,
  person: Person,
  gameId: string,
  summary?: GameSummary,
): Promise<void> {
  const { table } = context;
  const changed = update(table, gameSlot(gameId), async (found) => {
    if (!found) return found;
    const before = await applyTimeLimits(context, found);
    const moveContext = newMoveContext(context);
    const mustLeave = person.deleted || person.suspended;
    const game = mustLeave ? withdrawn(before.game, person, moveContext) : before.game;
    return withGame(before, gameWith(game, person), { now: moveContext.now, quietFor: person.id });
  });
  const stored = await unlessUnreadable(context, changed);
  if (person.deleted) await eraseChatOf(table, gameId, person.id);

  const ended = stored && isOver(stored.game) ? summarize(stored.game, undefined, null) : summary;
  if (ended) await copyToHistories(context, person, ended);
}

export async function copyToOpponents(context: Context, person: Person, ownerId: string) {
  const slot = opponentSlot(ownerId, person.id);
  const changed = update(context.table, slot, (known) => known && withProfile(known, person));
  await unlessUnreadable(context, changed);
}

async function copyToHistories(context: Context, person: Person, summary: GameSummary) {
  const owners = summary.seats.flatMap(
    ({ type, playerId }) => (type === 'person' && playerId) || [],
  );
  for (const id of new Set(owners)) {
    const slot = historySlot(id, summary);
    const changed = update(context.table, slot, (past) => past && summaryWith(past, person));
    await unlessUnreadable(context, changed);
    if (id !== person.id) await copyToOpponents(context, person, id);
  }
}

/** A seat's name may be a real person's, so it is erased along with its player. */
const updated = <T>(seat: T, person: Person) => ({
  ...seat,
  name: person.name,
  deleted: person.deleted,
  ...looksOf(person),
  ...(person.deleted && { seatName: undefined }),
});

/** A deletion is final, whichever of two writers comes last. */
const isOutdated = (copy: ProfileCopy, person: Person) =>
  !copy.deleted && !isSameProfile(copy, person);

function gameWith(game: Game, person: Person): Game {
  const holiday = isOver(game) ? undefined : person.holiday;
  return withSeats(game, (data) => {
    const { holder } = data;
    if (!('id' in holder) || holder.id !== person.id) return data;
    const named = isOutdated(holder, person) ? { ...data, holder: updated(holder, person) } : data;
    return holiday ? withHoliday(named, game.clock, holiday) : named;
  });
}

function summaryWith(summary: GameSummary, person: Person): GameSummary {
  const outdated = summary.seats.filter(
    (seat) => seat.playerId === person.id && isOutdated(seat, person),
  );
  if (outdated.length === 0) return summary;
  const seats = summary.seats.map((seat) =>
    outdated.includes(seat) ? updated(seat, person) : seat,
  );
  return { ...summary, seats };
}

function withdrawn(start: Game, { id, suspended }: Person, moveContext: MoveContext): Game {
  return [...seatsOf(start, id), ...challengesTo(start, id)].reduce((game, seat) => {
    const after = resign(game, seat, moveContext, suspended ? 'removed' : 'resigned');
    return after instanceof Refusal ? game : after;
  }, start);
}
