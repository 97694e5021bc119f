import { at, range } from '../engine/core/lists.ts';
import { hasLeft, isDecided, isMeeting, type Fixture, type League, type Seed } from './league.ts';
import { roundsOf } from './pairing.ts';

export const DECISIONS = ['game', 'bye', 'seed', 'walkover'] as const;

/** Two neighbours in a round of a knockout, and their games. */
export interface Match {
  round: number;
  players: [Seed | null, Seed | null];
  games: Fixture[];
  /** Null while it is undecided, and also if nobody is left to go on. */
  winner: Seed | null;
  decidedBy: (typeof DECISIONS)[number] | null;
}

type Meeting = Pick<Match, 'round' | 'players' | 'games'>;

/** The matches of a round that has begun. */
export function matchesOf(league: League, round: number): Match[] {
  return pairsOf(at(league.entrants, round - 1)).map((players, place) => {
    const games = league.fixtures.filter((fixture) => isMeeting(fixture, round, players));
    const meeting = { round, players, games };
    // Once the next round has begun, nothing changes who went on.
    const next = league.entrants[round];
    const winner = next ? at(next, place) : winnerOf(league, meeting);
    return winner === undefined
      ? { ...meeting, winner: null, decidedBy: null }
      : { ...meeting, winner, decidedBy: reasonFor(league, meeting, winner) };
  });
}

/** Every round. Those that have not begun hold the winners who are known so far. */
export function bracketOf(league: League): Match[][] {
  const rounds = league.entrants.map((_, index) => matchesOf(league, index + 1));
  while (rounds.length < roundsOf('knockout', league.members.length)) {
    const winners = at(rounds, rounds.length - 1).map(({ winner }) => winner);
    const undecided = { round: rounds.length + 1, games: [], winner: null, decidedBy: null };
    rounds.push(pairsOf(winners).map((players) => ({ ...undecided, players })));
  }
  return rounds;
}

const pairsOf = (entrants: (Seed | null)[]) =>
  range(entrants.length / 2).map((place): Match['players'] => [
    at(entrants, 2 * place),
    at(entrants, 2 * place + 1),
  ]);

const seedsIn = ({ players }: Meeting) =>
  players.filter((seed) => seed !== null).sort((a, b) => a - b);

const winnerOfGame = (game: Fixture | undefined) =>
  typeof game?.result === 'number' ? game.players[game.result] : undefined;

/** Undefined while a game is being played, or is still to be played. */
function winnerOf(league: League, meeting: Meeting): Seed | null | undefined {
  const staying = seedsIn(meeting).filter((seed) => !hasLeft(league, seed));
  const last = meeting.games.at(-1);
  if (last && !isDecided(last)) return undefined;

  const won = last?.voided ? undefined : winnerOfGame(last);
  if (won !== undefined) {
    const isFinal = meeting.round === roundsOf('knockout', league.members.length);
    // Elsewhere, a winner who has left gives their next opponent a walkover.
    if (!isFinal || staying.includes(won)) return won;
  }
  const draws = meeting.games.filter(({ result, voided }) => result === 'draw' && !voided);
  const needsGame = !last || (draws.length === 1 && draws[0] === last);
  return needsGame && staying.length === 2 ? undefined : (staying[0] ?? null);
}

function reasonFor(league: League, meeting: Meeting, winner: Seed | null): Match['decidedBy'] {
  const [higher, lower] = seedsIn(meeting);
  if (lower === undefined) return meeting.round === 1 ? 'bye' : 'walkover';
  const last = meeting.games.at(-1);
  const isBySeed = winner === higher && last !== undefined;
  if (winnerOfGame(last) === winner && !(last?.voided && isBySeed)) return 'game';
  return isBySeed && !hasLeft(league, lower) ? 'seed' : 'walkover';
}
