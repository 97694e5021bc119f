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
import { pick, shuffled, type Random } from '../../shared/engine/core/random.ts';
import type { Rules } from '../../shared/engine/core/rules.ts';
import { loadRules } from '../../shared/games/kinds.ts';
import type { SetUp } from './set-ups.ts';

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
const TWO_DEVICES_ONE_IN = 8;
/** Where several seats are awaited, as in a race, they all move at once this often. */
const TOGETHER_ONE_IN = 2;
const MOST_REFUSALS_IN_A_ROW = 20;

export const unplayed = (id: string, players: Player[]): PlayedGame => ({
  id,
  players,
  acknowledged: [],
  moves: 0,
});

/** Seats some of these players in a new game, which is rated if it can be. */
export async function beginGame(setUp: SetUp, everyone: Player[], random: Random) {
  const rules = await loadRules(setUp.kind);
  const seats = 2 + random.below(Math.min(rules.seats.max, 4) - 1);
  const players = shuffled(everyone, random).slice(0, seats);
  const [host, ...guests] = players as [Player, ...Player[]];
  const [level] = Object.keys(rules.bots ?? {});
  const hasRoom = level !== undefined && players.length < rules.seats.max;
  const bots = hasRoom && random.below(3) === 0 ? [{ type: 'bot' as const, level }] : [];
  const opponents = [...guests.map(() => ({ type: 'invite' as const })), ...bots];

  const options = setUp.options?.(random);
  const request = { kind: rules.kind, options, opponents, rated: opponents.length === 1 };
  const { id, inviteUrl = '' } = await host.client.createGame(request);
  for (const guest of guests) await guest.client.join(inviteUrl);
  return unplayed(id, players);
}

interface Habits {
  /** Someone resigns after this many moves. */
  mostMoves?: number;
  /** This player never moves. The others stop once the game waits for nobody else. */
  absent?: Player;
}

/** Makes random moves in a game that has begun, and notes in `played` what its players are told. */
export async function playOut(
  played: PlayedGame,
  random: Random,
  { mostMoves = Infinity, absent }: Habits = {},
): Promise<void> {
  const { id, players } = played;
  const present = range(players.length).filter((seat) => players[seat] !== absent);
  const first = at(present, 0);
  const clientOf = (seat: number) => at(players, seat).client;
  const note = (seat: number, reply: { events: GameEvent[]; game: Game }) => {
    played.acknowledged.push({ seat, events: reply.events });
    return [reply.game];
  };

  async function moveFrom(seat: number, latest: Game): Promise<Game[]> {
    const game = latest.you === seat ? latest : await clientOf(seat).getGame(id);
    if (!game.waitingFor.includes(seat)) return [];
    const rules = await loadRules(game.kind);
    const tries = range(random.below(TWO_DEVICES_ONE_IN) === 0 ? 2 : 1).map(async () => {
      const reply = await clientOf(seat).move(id, chooseMove(rules, game, seat, random));
      // A standing order that made no move leaves the checker nothing to compare.
      if (reply.events.length > 0) played.moves++;
      return note(seat, reply);
    });
    return (await Promise.all(tries.map((attempt) => attempt.catch(unlessRefused)))).flat();
  }

  async function takeTurn(game: Game, awaited: number[]): Promise<Game[]> {
    if (computerMustGoOn(game)) return note(first, await clientOf(first).continueGame(id));
    const seat = pick(awaited, random);
    if (played.moves >= mostMoves) {
      return clientOf(seat)
        .resign(id)
        .then((ended) => [ended], unlessRefused);
    }
    const movers = random.below(TOGETHER_ONE_IN) === 0 ? awaited : [seat];
    return (await Promise.all(movers.map((mover) => moveFrom(mover, game)))).flat();
  }

  try {
    let game = await clientOf(first).getGame(id);
    for (let refusals = 0; !isOver(game);) {
      const awaited = game.waitingFor.filter((seat) => present.includes(seat));
      if (absent && awaited.length === 0) return;
      const latest = (await takeTurn(game, awaited)).sort((a, b) => b.version - a.version)[0];
      refusals = latest ? 0 : refusals + 1;
      if (refusals > MOST_REFUSALS_IN_A_ROW) throw new Error('Every move is refused.');
      game = latest ?? (await clientOf(first).getGame(id));
    }
  } catch (error) {
    played.stuck = String(error);
  }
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

/** Of two requests at once one may be refused, and the checker then expects that it changed nothing. */
export function unlessRefused(error: unknown): never[] {
  if (error instanceof ApiError && [409, 422].includes(error.status)) return [];
  throw error;
}
