import {
  isUnplayed,
  peopleIn,
  presentPeople,
  resultOf,
  type Game,
} from '../../shared/engine/core/game.ts';
import type { Context } from '../context.ts';
import { oneAtATime, type JobContext } from '../jobs/job.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { loadGame } from '../store/games.ts';
import { unlessUnreadable } from '../store/item.ts';
import { playerSlot } from '../store/players.ts';
import {
  gameRatingsSlot,
  ratingSlot,
  type GameRatings,
  type RatingTask,
  type StoredRating,
} from '../store/ratings.ts';
import { load, update } from '../store/update.ts';
import { newRating, withChange, withStage } from './changes.ts';

// A game changes two ratings with no transaction, in three steps:
//
// 1. It holds both ratings, the lower player id first, so that no two games wait for each other.
// 2. It works out both changes from them, and writes these once, in an item of the game's.
// 3. It makes each change and releases that rating, in one write.
//
// Whoever finds a rating held finishes that task first, so a process that dies holds nobody up.

export const hasRatedResult = (game: Game) =>
  !!game.rated && game.status === 'finished' && !isUnplayed(game);

/**
 * Counts a game in both players' ratings, or takes it out if it is voided, and returns what it did
 * to them. Pass only a game as it is stored. Harmless to repeat, also side by side.
 */
export async function rateGame(context: JobContext, game: Game): Promise<GameRatings> {
  if (!hasRatedResult(game)) return {};
  const task = taskFor(game);
  let decided: GameRatings = {};
  // The worker's jobs queue for each player, or they would all finish each other's tasks.
  const inTurn = async ([id, ...others]: string[]): Promise<void> => {
    if (id === undefined) decided = await finish(context, task);
    else await oneAtATime(context, `rating ${id}`, () => inTurn(others));
  };
  await inTurn(inHoldingOrder(task));
  return decided;
}

/** Call this before a player's ratings are erased, since their opponents' changes depend on them. */
export async function rateLinkedGames(context: Context, playerId: string): Promise<void> {
  for (const id of await linkedGameIds(context.table, playerId)) {
    const stored = await unlessUnreadable(context, loadGame(context.table, id));
    if (stored) await rateGame(context, stored.game);
  }
}

function taskFor(game: Game): RatingTask {
  const [first, second] = [0, 1].map((seat) => resultOf(game, [seat]));
  const score = first === second ? 0.5 : Number(first === 'won' || second === 'lost');
  // A deleted player's rating is needed to count a game, but may be gone when it is voided.
  const people = game.voidedBy ? presentPeople(game) : peopleIn(game);
  return {
    stage: game.voidedBy ? 'voided' : 'counted',
    gameId: game.id,
    kind: game.kind,
    endedAt: game.movedAt,
    players: people.map(({ id }, seat) => ({ id, score: seat === 0 ? score : 1 - score })),
  };
}

const inHoldingOrder = ({ players }: RatingTask) => players.map(({ id }) => id).sort();

const isHeldBy = ({ heldBy }: StoredRating, { gameId, stage }: RatingTask) =>
  heldBy?.gameId === gameId && heldBy.stage === stage;

async function finish(context: Context, task: RatingTask): Promise<GameRatings> {
  // A damaged item leaves the game unrated, and must not keep the other rating held.
  const decided = (await unlessUnreadable(context, decide(context, task))) ?? {};
  await Promise.all(
    task.players.map(({ id }) => unlessUnreadable(context, release(context, task, id, decided))),
  );
  return decided;
}

async function decide(context: Context, task: RatingTask): Promise<GameRatings> {
  return update(context.table, gameRatingsSlot(task.gameId), async (known) => {
    if (known?.[task.stage]) return known;
    const held = new Map<string, StoredRating>();
    for (const id of inHoldingOrder(task)) held.set(id, await hold(context, task, id));
    const bySeat = task.players.flatMap(({ id }) => held.get(id) ?? []);
    return withStage(known, task, bySeat);
  });
}

async function hold(context: Context, task: RatingTask, playerId: string): Promise<StoredRating> {
  for (;;) {
    const rating = await update(context.table, ratingSlot(playerId, task.kind), (known) =>
      known?.heldBy ? known : { ...(known ?? newRating(playerId, task.kind)), heldBy: task },
    );
    if (!rating.heldBy || isHeldBy(rating, task)) return rating;
    await finish(context, rating.heldBy);
  }
}

async function release(context: Context, task: RatingTask, playerId: string, decided: GameRatings) {
  const { table } = context;
  const slot = ratingSlot(playerId, task.kind);
  const rating = await update(table, slot, (known) =>
    known && isHeldBy(known, task)
      ? { ...withChange(known, task, decided), heldBy: undefined }
      : known,
  );
  // Holding a rating creates it, even for a player who has been erased.
  if (rating && !(await load(table, playerSlot(playerId)))) await table.delete(slot.key);
}
