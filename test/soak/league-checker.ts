import { isDeepStrictEqual } from 'node:util';
import { playerPartition } from '../../functions/store/players.ts';
import type { Table } from '../../functions/store/table.ts';
import type { League } from '../../shared/api/league.ts';
import { peopleIn, type Game } from '../../shared/engine/core/game.ts';
import type { Finding } from './checker.ts';
import type { PlayedLeague } from './league.ts';

const idsIn = (game: Game) => peopleIn(game).map(({ id }) => id);
const pairOf = (players: (string | null)[]) => players.toSorted().join(' and ');

/** Compares a league, as the API shows it, with what its people did and with every stored game. */
export async function checkLeague(played: PlayedLeague, allGames: Game[]): Promise<Finding[]> {
  const league = await played.organiser.client.getLeague(played.id);
  const games = allGames.filter(({ leagueId }) => leagueId === played.id);
  const findings = [...checkGames(played, league, games), ...checkMeetings(played, league, games)];
  if (played.stuck || league.status !== 'finished') {
    findings.push({ type: 'stuck league', detail: played.stuck ?? `It is ${league.status}.` });
  }
  return findings.map(({ type, detail }) => ({
    type,
    detail: `${league.format} ${league.id}, in which one ${played.fate}: ${detail}`,
  }));
}

/** The league must list exactly the games that are stored for it, each as it ended. */
function* checkGames({ voided }: PlayedLeague, league: League, games: Game[]): Iterable<Finding> {
  for (const { id } of games) {
    const listings = league.games.filter((listed) => listed.id === id).length;
    if (listings !== 1) yield { type: 'extra game', detail: `${id} is listed ${listings} times.` };
  }
  for (const { id, players, points, ...listed } of league.games) {
    const game = games.find((stored) => stored.id === id);
    if (!game || !isDeepStrictEqual(idsIn(game), players)) {
      yield { type: 'missing game', detail: `${id} is not stored, or not with its players.` };
      continue;
    }
    const isVoidedAlike = [listed.voided, !!game.voidedBy].every((is) => is === voided.has(id));
    // The winner of a game that nobody came to may have stayed away too.
    const isNoShow = game.log.every(({ seat }) => seat === undefined) && points?.join() === '0,0';
    if (!isVoidedAlike || !(isNoShow || isDeepStrictEqual(points, pointsFrom(game)))) {
      const ending = JSON.stringify([game.status, game.winners, game.voidedBy]);
      yield { type: 'wrong result', detail: `${id} gave ${points?.join()} for ${ending}.` };
    }
  }
}

function pointsFrom({ status, winners, voidedBy }: Game): number[] | null {
  if (voidedBy || status === 'active') return null;
  if (status === 'cancelled') return [0, 0];
  return [0, 1].map((seat) => (winners.length === 1 ? Number(winners[0] === seat) : 0.5));
}

/** Those who should meet have one game, and one more for each replay. Nobody else has any. */
function* checkMeetings(played: PlayedLeague, league: League, games: Game[]): Iterable<Finding> {
  const isKnockout = league.format === 'knockout';
  const members = league.players.map(({ id }) => id);
  const pairs = isKnockout
    ? (league.bracket ?? []).flat().map(({ players }) => pairOf(players))
    : members.flatMap((one, index) => members.slice(0, index).map((other) => pairOf([one, other])));
  const staying = played.regulars.map(({ id }) => id);
  const owed = pairs.filter((pair) => staying.filter((id) => pair.includes(id)).length === 2);

  for (const pair of new Set([...owed, ...games.map((game) => pairOf(idsIn(game)))])) {
    const own = games.filter((game) => pairOf(idsIn(game)) === pair);
    const replays = own.filter(({ id }) => played.replayed.has(id)).length;
    const draws = own.filter((game) => game.status === 'finished' && game.winners.length !== 1);
    const least = owed.includes(pair) ? 1 + replays : 0;
    const most = pairs.includes(pair) ? 1 + replays + (isKnockout ? draws.length : 0) : 0;
    const detail = `${pair} have ${own.length} games.`;
    if (own.length < least) yield { type: 'missing game', detail };
    if (own.length > most) yield { type: 'extra game', detail };
  }
  for (const id of staying.filter((regular) => !members.includes(regular))) {
    yield { type: 'missing game', detail: `${id} joined, and is not a member.` };
  }
}

/** Games that a league makes or rates while a member is deleted must leave nothing of theirs. */
export async function checkErased(table: Table, { absent, fate }: PlayedLeague) {
  const keys = fate === 'is deleted' ? await table.keysIn(playerPartition(absent.id)) : [];
  return keys.map(({ pk, sk }): Finding => ({ type: 'not erased', detail: `${pk} ${sk}` }));
}
