import { at } from '../../shared/engine/core/lists.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { GameRatings, RatingChange, RatingTask, StoredRating } from '../store/ratings.ts';
import { afterPeriod, NEWCOMER, type Strength } from './glicko.ts';

// What counting a game, or voiding it, does to a rating.

export const newRating = (playerId: string, kind: string): StoredRating => ({
  playerId,
  kind,
  strength: NEWCOMER,
  games: 0,
  step: 0,
  history: [],
});

/** Adds the task's stage to what is `known` of its game. `ratings` are by seat. */
export async function withStage(
  known: GameRatings | undefined,
  task: RatingTask,
  ratings: StoredRating[],
): Promise<GameRatings> {
  if (task.stage === 'counted') return { counted: await changesByGame(task, ratings) };
  // An empty list keeps a game that was voided first from being counted later.
  const counted = known?.counted ?? [];
  return { counted, voided: ratings.flatMap((rating) => changeByVoiding(rating, counted)) };
}

const changesByGame = ({ players }: RatingTask, ratings: StoredRating[]) =>
  Promise.all(
    ratings.map(async ({ playerId, step, strength: before }, seat) => {
      const result = { opponent: at(ratings, 1 - seat).strength, score: at(players, seat).score };
      return { playerId, step, before, after: await afterPeriod(before, [result]) };
    }),
  );

function changeByVoiding(rating: StoredRating, counted: RatingChange[]): RatingChange[] {
  const { playerId, step, strength, games } = rating;
  const change = counted.find((other) => other.playerId === playerId);
  // A deleted player's rating may have been erased since.
  if (!change || games === 0) return [];
  const after = games === 1 ? NEWCOMER : without(change, strength);
  return [{ playerId, step, before: strength, after }];
}

/** The latest game is undone whole. Of an earlier one, only the points are given back. */
function without({ before, after }: RatingChange, now: Strength): Strength {
  const isLatest = now.rating === after.rating && now.deviation === after.deviation;
  return isLatest ? before : { ...now, rating: now.rating - (after.rating - before.rating) };
}

/** The same rating if the task has no change for it, or has made it already. */
export function withChange(rating: StoredRating, task: RatingTask, decided: GameRatings) {
  const own = (changes: RatingChange[] = []) =>
    changes.find(({ playerId }) => playerId === rating.playerId);
  const [change, counted] = [own(decided[task.stage]), own(decided.counted)];
  if (change?.step !== rating.step || !counted) return rating;

  const { step, before, after } = change;
  const changed = { ...rating, strength: after, step: step + 1 };
  if (task.stage === 'counted') {
    const history = [...rating.history, { step, at: task.endedAt, rating: after.rating }];
    return { ...changed, games: rating.games + 1, history: history.slice(-LIMITS.ratingHistory) };
  }
  const history = rating.history
    .filter((point) => point.step !== counted.step)
    .map((point) =>
      point.step < counted.step
        ? point
        : { ...point, rating: point.rating + after.rating - before.rating },
    );
  return { ...changed, games: rating.games - 1, history };
}
