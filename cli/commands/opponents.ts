import type { Client } from '../../shared/api/client/index.ts';
import { inColumns } from '../columns.ts';
import { examples, type Context, type DefineCommand } from '../command.ts';
import { allGames } from '../pick-game.ts';
import { pickNamed } from '../pick-named.ts';
import { signedIn } from '../session.ts';

export const PLAYER_HELP = 'the name of someone you have met, or any id';

const WHOLE_ID = /^[0-9a-z]{16}$/;

export const opponents: DefineCommand = (program, act) => {
  program
    .command('opponents')
    .description('list the people you have played or blocked, with your record against each')
    .addHelpText('after', examples({ opponents: 'see whom you could challenge' }))
    .action(act(listOpponents));
  program
    .command('block')
    .description("stop a player's challenges, hide their chat, and keep them from your open games")
    .argument('<player...>', PLAYER_HELP)
    .addHelpText('after', examples({ 'block Barnacle': 'your games with them go on' }))
    .action(act((context, words: string[]) => setBlocked(context, words, true)));
  program
    .command('unblock')
    .description('undo a block')
    .argument('<player...>', PLAYER_HELP)
    .addHelpText('after', examples({ 'unblock Barnacle': 'let them challenge you again' }))
    .action(act((context, words: string[]) => setBlocked(context, words, false)));
};

async function listOpponents(context: Context) {
  const { client } = await signedIn(context);
  context.out.print(await client.request('GET /me/opponents', {}), ({ opponents }) => {
    const rows = opponents.map(({ id, name, wins, losses, draws, blocked, deleted }) => {
      const remark = deleted ? 'account deleted' : blocked ? 'blocked' : '';
      return [id, name, `won ${wins}, lost ${losses}, drew ${draws}`, remark];
    });
    return inColumns(rows) || 'You have finished no game against a person yet.';
  });
}

async function setBlocked(context: Context, words: string[], blocked: boolean) {
  const { client } = await signedIn(context);
  const player = await findPlayer(client, words.join(' '));
  const params = { playerId: player.id };
  await client.request(`${blocked ? 'PUT' : 'DELETE'} /me/blocks/{playerId}`, { params });
  const done = blocked ? 'Blocked' : 'Unblocked';
  context.out.print({ ...player, blocked }, ({ name }) => `${done} ${name}.`);
}

/** Among past opponents, and the people in one's unfinished games and challenges. */
export async function findPlayer(client: Client, which: string) {
  const [me, { opponents }, games] = await Promise.all([
    client.me(),
    client.request('GET /me/opponents', {}),
    allGames(client, { status: 'unfinished' }),
  ]);
  const names = new Map<string, string>();
  for (const { playerId, name } of games.flatMap(({ seats }) => seats)) {
    if (playerId && name && playerId !== me.id) names.set(playerId, name);
  }
  for (const { id, name, deleted } of opponents) if (!deleted) names.set(id, name);

  const known = [...names].map(([id, name]) => ({ id, name }));
  const isName = known.some(({ name }) => name.toLowerCase() === which);
  if (WHOLE_ID.test(which) && !isName) return { id: which, name: names.get(which) ?? which };
  return pickNamed(known, which, { noun: 'opponent', code: 'no-such-player', list: 'opponents' });
}
