import type { Client, InputOf } from '../../../shared/api/client/index.ts';
import { parseLeagueLink } from '../../../shared/api/league-links.ts';
import { at } from '../../../shared/engine/core/lists.ts';

export async function joinLeague(inviteUrl: string, players: Client[]) {
  for (const player of players) await player.joinLeague(inviteUrl);
  return parseLeagueLink(inviteUrl).id;
}

export async function startedLeague(
  organiser: Client,
  players: Client[],
  body: InputOf<'POST /leagues'>,
) {
  const { inviteUrl = '' } = await organiser.createLeague(body);
  return organiser.startLeague(await joinLeague(inviteUrl, players));
}

/** Decides the running games that `counts` picks. Whoever comes later in `players` resigns. */
export async function decideGames(
  id: string,
  players: Client[],
  counts: (winner: number, loser: number) => boolean = () => true,
) {
  const ids = await Promise.all(players.map(async (player) => (await player.me()).id));
  const { games } = await at(players, 0).getLeague(id);
  for (const game of games.filter(({ status }) => status === 'active')) {
    const places = game.players.map((id) => ids.indexOf(id));
    const [winner, loser] = [Math.min(...places), Math.max(...places)];
    if (counts(winner, loser)) await at(players, loser).resign(game.id);
  }
}
