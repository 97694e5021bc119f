import { isOver } from '../../../shared/engine/core/position.ts';
import type { Context } from '../../command.ts';
import { gameList } from '../../games/status.ts';
import { counted } from '../../terminal/english.ts';
import type { Colors } from '../../terminal/output.ts';
import { withJob, type AdminFlags } from '../job.ts';
import { playersCalled, readPlayerList, type ListedPlayer } from '../player-list.ts';

export const players = (context: Context, flags: AdminFlags, typed?: string) =>
  withJob(context, flags, {}, async (job) => {
    const listed = await readPlayerList(job);
    const players = (typed === undefined ? listed : playersCalled(listed, typed)).map((player) => ({
      ...player,
      endedGames: player.games.filter(isOver).length,
      games: player.games.filter((game) => flags.all || !isOver(game)),
    }));
    context.out.print(
      { players },
      ({ players }, { colors }) =>
        players.map((player) => describe(player, colors)).join('\n') || 'There are no players.',
    );
  });

function describe(player: ListedPlayer & { endedGames: number }, colors: Colors): string {
  const { id, name, createdAt, games, endedGames } = player;
  const facts = `since ${createdAt.slice(0, 10)}, ${counted(endedGames, 'ended game')}`;
  const heading = `${colors.bold(name)}  ${id}  ${colors.dim(facts)}`;
  return games.length > 0 ? `${heading}\n${gameList(games).replace(/^/gm, '  ')}` : heading;
}
