import { placeOf } from '../../../shared/api/rating-place.ts';
import type { Leader } from '../../../shared/api/routes/ratings.ts';
import { distinctNames } from '../../../shared/text/names.ts';
import { pickPlayer, PLAYER_HELP } from '../../arguments/pick-player.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { shortRating } from '../../games/ratings.ts';
import { withBotMark } from '../../games/seats.ts';
import { signedIn } from '../../session/session.ts';
import { inColumns } from '../../terminal/columns.ts';
import { counted } from '../../terminal/english.ts';

export const ratings: DefineCommand = (program, act) => {
  program
    .command('ratings')
    .description("show a player's rating in each kind of game, by default your own")
    .argument('[player...]', PLAYER_HELP)
    .addHelpText('after', examples({ 'ratings Barnacle': 'a ? marks a provisional rating' }))
    .action(act(showRatings));
  program
    .command('leaderboard')
    .description('list the listed players by their rating')
    .option('-k, --kind <kind>', 'which game (default: lawns)')
    .addHelpText('after', examples({ 'leaderboard --kind mechs': 'who is best at Mechs' }))
    .action(act(showLeaderboard));
};

async function showRatings(context: Context, words: string[]) {
  const { client } = await signedIn(context);
  const { id } = await (words.length > 0 ? pickPlayer(client, words.join(' ')) : client.me());
  const { ratings } = await client.request('GET /players/{id}', { params: { id } });
  context.out.print({ ratings }, ({ ratings }) => {
    const rows = Object.entries(ratings).map(([kind, rating]) => [
      kind,
      shortRating(rating),
      `± ${Math.round(rating.deviation)}`,
      counted(rating.games, 'game'),
    ]);
    return inColumns(rows) || 'No rated game yet. Start one with `lawns new --rated`.';
  });
}

async function showLeaderboard(context: Context, { kind }: { kind?: string }) {
  const { client } = await signedIn(context);
  // A rating that moves between two pages could bring its player twice.
  const leaders = new Map<string, Leader>();
  let cursor: string | undefined;
  do {
    const page = await client.request('GET /leaderboard', { query: { kind, cursor } });
    for (const player of page.players) leaders.set(player.id, player);
    cursor = page.cursor ?? undefined;
  } while (cursor);

  context.out.print({ players: [...leaders.values()] }, ({ players }) => {
    const names = distinctNames(players);
    const rows = players.map((player) => [
      `${placeOf(player, players)}.`,
      withBotMark(names.get(player.id) ?? player.name, player.bot),
      shortRating(player),
      counted(player.games, 'game'),
      player.id,
    ]);
    return inColumns(rows) || 'No listed player has a rating in this game yet.';
  });
}
