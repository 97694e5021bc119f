import type { Best, PastOpponent } from '../../shared/api/routes/social.ts';
import {
  peopleIn,
  resultOf,
  seatsOf,
  type Game,
  type Person,
} from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { findCandidates, loadCandidates } from '../games/own-games.ts';
import { fillByKey, ITEMS_A_PAGE, keyIn, Page } from '../paging.ts';
import type { Context } from '../context.ts';
import { bestKey, bestSlot, loadBests } from '../store/bests.ts';
import { linkedGameIds } from '../store/game-links.ts';
import {
  loadOpponents,
  newOpponent,
  opponentSlot,
  withProfile,
  type StoredOpponent,
} from '../store/opponents.ts';
import { update } from '../store/update.ts';
import { mendOldBlocks } from './blocks.ts';

/** Counts an ended game in a player's records against others and in their bests, once. */
export async function countGame({ table }: Context, game: Game, playerId: string): Promise<void> {
  for (const other of rivalsIn(game, playerId)) {
    await update(table, opponentSlot(playerId, other.id), async (known) => {
      const named = known && withProfile(known, other);
      if (known?.counted.includes(game.id)) return named;
      // A game is unlinked only after it is counted, so only linked games need remembering.
      const linked = await linkedGameIds(table, playerId);
      if (!linked.includes(game.id)) return named;
      const counted = known?.counted.filter((id) => linked.includes(id)) ?? [];
      return withResult({ ...(named ?? newOpponent(other)), counted }, game, playerId);
    });
  }
  for (const best of scoresIn(game, playerId)) {
    await update(table, bestSlot(playerId, best), (known) => better(known, best));
  }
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
  const fresh = reading.ended ?? (await freshlyEnded(context, playerId));
  const load = () => loadOpponents(context.table, playerId, { after, limit: ITEMS_A_PAGE + 1 });
  let known = await load();
  if (await mendOldBlocks(context, playerId, known)) known = await load();
  // A game that was archived meanwhile may be in a record that no longer remembers it.
  const stillLinked = fresh.length > 0 ? await linkedGameIds(context.table, playerId) : [];
  if (fresh.some(({ id }) => !stillLinked.includes(id))) {
    return readOpponents(context, playerId, { ...reading, ended: undefined });
  }

  const byId = new Map(known.map((opponent) => [opponent.id, opponent]));
  for (const game of fresh) {
    for (const other of rivalsIn(game, playerId)) {
      const opponent = withProfile(byId.get(other.id) ?? newOpponent(other), other);
      byId.set(other.id, withResult(opponent, game, playerId));
    }
  }
  const presented = new Map([...byId].map(([id, opponent]) => [id, presentOpponent(opponent)]));
  const { entries, cursor } = fillByKey(reading.page ?? new Page(), presented, after);
  return { opponents: entries.sort((a, b) => gamesAgainst(b) - gamesAgainst(a)), cursor };
}

function presentOpponent(opponent: StoredOpponent): PastOpponent {
  const { id, name, wins, losses, draws, blocked = false, deleted = false } = opponent;
  return { id, name, wins, losses, draws, blocked, deleted };
}

const gamesAgainst = ({ wins, losses, draws }: PastOpponent) => wins + losses + draws;

export async function readBests(context: Context, playerId: string, reading: Reading = {}) {
  const after = keyIn(reading.cursor);
  const ended = reading.ended ?? (await freshlyEnded(context, playerId));
  const fresh = ended.flatMap((game) => scoresIn(game, playerId));
  const known = await loadBests(context.table, playerId, { after, limit: ITEMS_A_PAGE + 1 });
  const byKey = new Map<string, Best>();
  for (const best of [...known, ...fresh]) {
    byKey.set(bestKey(best), better(byKey.get(bestKey(best)), best));
  }
  const { entries, cursor } = fillByKey(reading.page ?? new Page(), byKey, after);
  return { bests: entries, cursor };
}

/** Games that the worker may not have counted yet. A player should not have to wait for it. */
async function freshlyEnded(context: Context, playerId: string) {
  const candidates = await findCandidates(context, playerId, 'ended');
  return (await loadCandidates(context, playerId, candidates)).filter(isOver);
}

const counts = (game: Game) => game.status === 'finished' && !game.practice;

const rivalsIn = (game: Game, playerId: string): Person[] =>
  counts(game) ? peopleIn(game).filter(({ id }) => id !== playerId) : [];

function withResult(opponent: StoredOpponent, game: Game, playerId: string): StoredOpponent {
  if (opponent.counted.includes(game.id)) return opponent;
  const mine = resultOf(game, seatsOf(game, playerId));
  const theirs = resultOf(game, seatsOf(game, opponent.id));
  // Two who both lost to a third have not played each other to any result.
  return {
    ...opponent,
    wins: opponent.wins + Number(mine === 'won' && theirs === 'lost'),
    losses: opponent.losses + Number(mine === 'lost' && theirs === 'won'),
    draws: opponent.draws + Number(mine === theirs && mine !== 'lost'),
    counted: [...opponent.counted, game.id],
  };
}

function scoresIn(game: Game, playerId: string): Best[] {
  if (!counts(game)) return [];
  const { kind, options, id: gameId } = game;
  return seatsOf(game, playerId).flatMap((seat) => {
    const scored = game.rules.personalScore?.(game.state, seat);
    return scored ? [{ kind, ...scored, options, gameId }] : [];
  });
}

const better = (known: Best | undefined, best: Best) =>
  known && known.score >= best.score ? known : best;
