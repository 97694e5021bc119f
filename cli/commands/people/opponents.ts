import { allOpponents } from '../../../shared/api/client/pages.ts';
import { distinctNames } from '../../../shared/text/names.ts';
import { pickPlayer, PLAYER_HELP } from '../../arguments/pick-player.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { withBotMark } from '../../games/seats.ts';
import { signedIn } from '../../session/session.ts';
import { inColumns } from '../../terminal/columns.ts';
import { safeText } from '../../terminal/safe-text.ts';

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
  context.out.print({ opponents: await allOpponents(client) }, ({ opponents }) => {
    const names = distinctNames(opponents.filter(({ deleted }) => !deleted));
    const rows = opponents.map(({ id, name, wins, losses, draws, bot, blocked, deleted }) => {
      const remark = deleted ? 'account deleted' : blocked ? 'blocked' : '';
      const shown = withBotMark(names.get(id) ?? name, bot);
      return [id, shown, `won ${wins}, lost ${losses}, drew ${draws}`, remark];
    });
    return inColumns(rows) || 'You have finished no game against a person yet.';
  });
}

async function setBlocked(context: Context, words: string[], blocked: boolean) {
  const { client } = await signedIn(context);
  const { shownName, ...player } = await pickPlayer(client, words.join(' '));
  const params = { playerId: player.id };
  await client.request(`${blocked ? 'PUT' : 'DELETE'} /me/blocks/{playerId}`, { params });
  const done = blocked ? 'Blocked' : 'Unblocked';
  context.out.print({ ...player, blocked }, () => `${done} ${safeText(shownName)}.`);
}
