import type { Best, PastOpponent } from '../../shared/api/routes/social.ts';
import {
  peopleIn,
  resultOf,
  seatsOf,
  type Game,
  type Person,
} from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { looksOf } from '../../shared/goose.ts';
import { findCandidates, loadCandidates } from '../games/own-games.ts';
import { fillByKey, ITEMS_A_PAGE, keyIn, Page } from '../paging.ts';
import type { Context } from '../context.ts';
import { bestKey, bestSlot, loadBests } from '../store/bests.ts';
import { linkedGameIds } from '../store/game-links.ts';
import { loadGame } from '../store/games.ts';
import { readHistory } from '../store/history.ts';
import { unlessUnreadable } from '../store/item.ts';
import {
  loadOpponents,
  newOpponent,
  opponentSlot,
  withProfile,
  type StoredOpponent,
} from '../store/opponents.ts';
import { load, update } from '../store/update.ts';
import { mendOldBlocks } from './blocks.ts';
import { countOnce, counts, hasResult, isSettledIn } from './count-once.ts';

/** When a best score is voided, the next best is looked for among this many of the latest games. */
const GAMES_SEARCHED = 100;

/** Counts an ended game in a player's records against others and in their bests, once. */
export async function countGame(context: Context, game: Game, playerId: string): Promise<void> {
  if (!hasResult(game)) return;
  const { table } = context;
  for (const other of othersIn(game, playerId)) {
    await update(table, opponentSlot(playerId, other.id), async (known) => {
      const named = known ? withProfile(known, other) : newOpponent(other);
      const sum = await countOnce(table, playerId, game, named, (opponent, times) =>
        withResult(opponent, game, playerId, times),
      );
      return known || sum !== named ? sum : undefined;
    });
  }
  for (const best of scoresIn(game, playerId)) {
    if (game.voidedBy) await replaceBest(context, playerId, best);
    else await update(table, bestSlot(playerId, best), (known) => better(known, best));
  }
}

async function replaceBest(context: Context, playerId: string, voided: Best): Promise<void> {
  const { table } = context;
  // If no other score is found, the voided one is handed back, which deletes the item.
  const slot = { ...bestSlot(playerId, voided), isEmpty: (best: Best) => best === voided };
  await update(table, slot, async (known) => {
    if (known?.gameId !== voided.gameId) return known;
    const { games } = await readHistory(table, playerId, undefined, GAMES_SEARCHED);
    const reads = games
      .filter(({ kind }) => kind === voided.kind)
      .map(({ id }) => unlessUnreadable(context, loadGame(table, id)));
    const scores = (await Promise.all(reads))
      .flatMap((stored) => stored?.game ?? [])
      .filter(counts)
      .sort((a, b) => a.movedAt - b.movedAt)
      .flatMap((game) => scoresIn(game, playerId))
      .filter(({ category }) => category === voided.category);
    return scores.length > 0 ? scores.reduce(better) : voided;
  });
}

interface Reading {
  cursor?: string;
  /** The page to fill, if the answer holds other things too. */
  page?: Page;
  /** The linked games that have ended, if the caller has just read them. */
  ended?: Game[];
}

/** Pages are cut in order of id, and each is then sorted by games played. */
export async function readOpponents(
  context: Context,
  playerId: string,
  reading: Reading = {},
): Promise<{ opponents: PastOpponent[]; cursor?: string }> {
  const after = keyIn(reading.cursor);
  const list = () => loadOpponents(context.table, playerId, { after, limit: ITEMS_A_PAGE + 1 });
  const read = async () => {
    const known = await list();
    return (await mendOldBlocks(context, playerId, known)) ? list() : known;
  };
  const { known, fresh } = await withFreshGames(context, playerId, read, reading.ended);

  const byId = new Map(known.map((opponent) => [opponent.id, opponent]));
  for (const game of fresh) {
    for (const other of rivalsIn(game, playerId)) {
      const opponent = withProfile(byId.get(other.id) ?? newOpponent(other), other);
      byId.set(other.id, withFreshResult(opponent, game, playerId));
    }
  }
  const presented = new Map([...byId].map(([id, opponent]) => [id, presentOpponent(opponent)]));
  const { entries, cursor } = fillByKey(reading.page ?? new Page(), presented, after);
  return { opponents: entries.sort((a, b) => gamesAgainst(b) - gamesAgainst(a)), cursor };
}

function presentOpponent(opponent: StoredOpponent): PastOpponent {
  const { id, name, wins, losses, draws, blocked = false, deleted = false } = opponent;
  return { id, name, wins, losses, draws, blocked, deleted, ...looksOf(opponent) };
}

const gamesAgainst = ({ wins, losses, draws }: PastOpponent) => wins + losses + draws;

export async function readRecordAgainst(context: Context, playerId: string, other: Person) {
  const read = () => load(context.table, opponentSlot(playerId, other.id));
  const { known, fresh } = await withFreshGames(context, playerId, read);
  const { wins, losses, draws } = fresh
    .filter((game) => rivalsIn(game, playerId).some(({ id }) => id === other.id))
    .reduce((record, game) => withFreshResult(record, game, playerId), known ?? newOpponent(other));
  return { wins, losses, draws };
}

export async function readBests(context: Context, playerId: string, reading: Reading = {}) {
  const after = keyIn(reading.cursor);
  const ended = reading.ended ?? (await freshlyEnded(context, playerId));
  const fresh = ended.filter(counts).flatMap((game) => scoresIn(game, playerId));
  const known = await loadBests(context.table, playerId, { after, limit: ITEMS_A_PAGE + 1 });
  const byKey = new Map<string, Best>();
  for (const best of [...known, ...fresh]) {
    byKey.set(bestKey(best), better(byKey.get(bestKey(best)), best));
  }
  const { entries, cursor } = fillByKey(reading.page ?? new Page(), byKey, after);
  return { bests: entries, cursor };
}

/** Reads sums that remember the linked games in them, and the ended games that they may lack. */
export async function withFreshGames<T>(
  context: Context,
  playerId: string,
  read: () => Promise<T>,
  ended?: Game[],
): Promise<{ known: T; fresh: Game[] }> {
  const fresh = ended ?? (await freshlyEnded(context, playerId));
  const known = await read();
  // A game that was archived meanwhile may be in a sum that no longer remembers it.
  const stillLinked = fresh.length > 0 ? await linkedGameIds(context.table, playerId) : [];
  const isSettled = fresh.every(({ id }) => stillLinked.includes(id));
  return isSettled ? { known, fresh } : withFreshGames(context, playerId, read);
}

/** Games that the worker may not have counted yet. A player should not have to wait for it. */
export async function freshlyEnded(context: Context, playerId: string) {
  const candidates = await findCandidates(context, playerId, 'ended');
  return (await loadCandidates(context, playerId, candidates)).filter(isOver);
}

const othersIn = (game: Game, playerId: string) =>
  peopleIn(game).filter(({ id }) => id !== playerId);

const rivalsIn = (game: Game, playerId: string) => (counts(game) ? othersIn(game, playerId) : []);

const withFreshResult = (opponent: StoredOpponent, game: Game, playerId: string) =>
  isSettledIn(opponent, game.id) ? opponent : withResult(opponent, game, playerId, 1);

function withResult(opponent: StoredOpponent, game: Game, playerId: string, times: number) {
  const mine = resultOf(game, seatsOf(game, playerId));
  const theirs = resultOf(game, seatsOf(game, opponent.id));
  // Two who both lost to a third have not played each other to any result.
  return {
    ...opponent,
    wins: opponent.wins + times * Number(mine === 'won' && theirs === 'lost'),
    losses: opponent.losses + times * Number(mine === 'lost' && theirs === 'won'),
    draws: opponent.draws + times * Number(mine === theirs && mine !== 'lost'),
  };
}

function scoresIn(game: Game, playerId: string): Best[] {
  const { kind, options, id: gameId } = game;
  return seatsOf(game, playerId).flatMap((seat) => {
    const scored = game.rules.personalScore?.(game.state, seat);
    return scored ? [{ kind, ...scored, options, gameId }] : [];
  });
}

const better = (known: Best | undefined, best: Best) =>
  known && known.score >= best.score ? known : best;
