import type { Best, PastOpponent } from '../../shared/api/routes/social.ts';
import {
  presentPeople,
  resultOf,
  seatsOf,
  type Game,
  type Person,
} from '../../shared/engine/game.ts';
import { isOver } from '../../shared/engine/position.ts';
import { loadLinkedGames } from '../games/own-games.ts';
import type { Context } from '../services.ts';
import { bestSlot, loadBests } from '../store/bests.ts';
import { linkedGameIds } from '../store/game-links.ts';
import {
  loadOpponents,
  newOpponent,
  opponentSlot,
  type StoredOpponent,
} from '../store/opponents.ts';
import { update } from '../store/update.ts';

/** Counts an ended game in a player's records against others and in their bests, once. */
export async function countGame({ table }: Context, game: Game, playerId: string): Promise<void> {
  for (const other of rivalsIn(game, playerId)) {
    await update(table, opponentSlot(playerId, other.id), async (known) => {
      if (known?.counted.includes(game.id)) return known;
      // A game is unlinked only after it is counted, so only linked games need remembering.
      const linked = await linkedGameIds(table, playerId);
      if (!linked.includes(game.id)) return known;
      const counted = known?.counted.filter((id) => linked.includes(id)) ?? [];
      return withResult({ ...(known ?? newOpponent(other)), counted }, game, playerId);
    });
  }
  for (const best of scoresIn(game, playerId)) {
    await update(table, bestSlot(playerId, best), (known) => better(known, best));
  }
}

/** `linked` spares a caller who has just read the player's linked games a second reading. */
export async function readOpponents(
  context: Context,
  playerId: string,
  linked?: Game[],
): Promise<PastOpponent[]> {
  const fresh = await freshlyEnded(context, playerId, linked);
  const known = await loadOpponents(context.table, playerId);
  // A game that was archived meanwhile may be in a record that no longer remembers it.
  const stillLinked = fresh.length > 0 ? await linkedGameIds(context.table, playerId) : [];
  if (fresh.some(({ id }) => !stillLinked.includes(id))) return readOpponents(context, playerId);

  const byId = new Map(known.map((opponent) => [opponent.id, opponent]));
  for (const game of fresh) {
    for (const other of rivalsIn(game, playerId)) {
      byId.set(other.id, withResult(byId.get(other.id) ?? newOpponent(other), game, playerId));
    }
  }
  return [...byId.values()]
    .map(({ id, name, wins, losses, draws, blocked = false, deleted = false }) => {
      return { id, name, wins, losses, draws, blocked, deleted };
    })
    .sort((a, b) => b.wins + b.losses + b.draws - (a.wins + a.losses + a.draws));
}

export async function readBests(context: Context, playerId: string, linked?: Game[]) {
  const ended = await freshlyEnded(context, playerId, linked);
  const fresh = ended.flatMap((game) => scoresIn(game, playerId));
  const byCategory = new Map<string, Best>();
  for (const best of [...(await loadBests(context.table, playerId)), ...fresh]) {
    const { sk } = bestSlot(playerId, best).key;
    byCategory.set(sk, better(byCategory.get(sk), best));
  }
  return [...byCategory.values()];
}

/**
 * Games that the worker may not have counted yet. A player should not have to wait for it, and only
 * a game's own item says for certain whether it has ended.
 */
async function freshlyEnded(context: Context, playerId: string, linked?: Game[]) {
  return (linked ?? (await loadLinkedGames(context, playerId))).filter(isOver);
}

const counts = (game: Game) => game.status === 'finished' && !game.practice;

const rivalsIn = (game: Game, playerId: string): Person[] =>
  counts(game) ? presentPeople(game).filter(({ id }) => id !== playerId) : [];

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
