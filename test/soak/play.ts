import {
  ApiError,
  isOver,
  type Client,
  type Game,
  type GameEvent,
  type Move,
} from '../../shared/api/client/index.ts';
import { computerMustGoOn } from '../../shared/api/turn.ts';
import { at, range } from '../../shared/engine/core/lists.ts';
import { pick, type Random } from '../../shared/engine/core/random.ts';
import type { Rules } from '../../shared/engine/core/rules.ts';

export interface Player {
  id: string;
  client: Client;
}

/** What one game's players were told. */
export interface PlayedGame {
  id: string;
  /** In seat order. A computer, if there is one, has the last seat. */
  players: Player[];
  acknowledged: { seat: number; events: GameEvent[] }[];
  moves: number;
  /** Why the players gave up on it, if they did. */
  stuck?: string;
}

/** One move in this many is sent from two devices at once, with a different move from each. */
const RACE_ONE_IN = 8;
const MOST_REFUSALS_IN_A_ROW = 20;

/** Plays one game of random moves to its end. */
export async function playGame(
  rules: Rules,
  players: Player[],
  random: Random,
): Promise<PlayedGame> {
  const [host, ...guests] = players as [Player, ...Player[]];
  const [level] = Object.keys(rules.bots ?? {});
  const hasRoom = level !== undefined && players.length < rules.seats.max;
  const bots = hasRoom && random.below(3) === 0 ? [{ type: 'bot' as const, level }] : [];
  const opponents = [...guests.map(() => ({ type: 'invite' as const })), ...bots];

  let game = await host.client.createGame({ kind: rules.kind, opponents });
  const played: PlayedGame = { id: game.id, players, acknowledged: [], moves: 0 };
  const { id, inviteUrl = '' } = game;
  const note = (seat: number, reply: { events: GameEvent[]; game: Game }) => {
    played.acknowledged.push({ seat, events: reply.events });
    return reply.game;
  };

  async function takeTurn(): Promise<Game[]> {
    if (computerMustGoOn(game)) return [note(0, await host.client.continueGame(id))];
    const seat = pick(game.waitingFor, random);
    const { client } = at(players, seat);
    if (game.you !== seat) game = await client.getGame(id);
    if (!game.waitingFor.includes(seat)) return [];

    const tries = range(random.below(RACE_ONE_IN) === 0 ? 2 : 1).map(async () => {
      const reply = await client.move(id, chooseMove(rules, game, seat, random));
      // A standing order that made no move leaves the checker nothing to compare.
      if (reply.events.length > 0) played.moves++;
      return [note(seat, reply)];
    });
    return (await Promise.all(tries.map((attempt) => attempt.catch(unlessRefused)))).flat();
  }

  try {
    for (const guest of guests) game = await guest.client.join(inviteUrl);
    for (let refusals = 0; !isOver(game);) {
      const latest = (await takeTurn()).sort((a, b) => b.version - a.version)[0];
      refusals = latest ? 0 : refusals + 1;
      if (refusals > MOST_REFUSALS_IN_A_ROW) throw new Error('Every move is refused.');
      game = latest ?? (await host.client.getGame(id));
    }
  } catch (error) {
    played.stuck = String(error);
  }
  return played;
}

/** A listed move, or in a kind that lists none, its weakest computer's. */
export function chooseMove(
  rules: Rules,
  { moves, view, options }: Game,
  seat: number,
  random: Random,
) {
  if (moves) return pick<Move>(moves, random);
  const knowledge = { seat, view, options, events: [], moves: [] };
  return at(Object.values(rules.bots ?? {}), 0).move(knowledge, random) as Move;
}

/** The loser of a race is refused, and the checker then expects that it changed nothing. */
function unlessRefused(error: unknown): Game[] {
  if (error instanceof ApiError && [409, 422].includes(error.status)) return [];
  throw error;
}
