import { gameArgument, pickGame, UNFINISHED } from '../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';

export const watchLink: DefineCommand = (program, act) =>
  program
    .command('watch-link')
    .description('print a link that lets others watch what all the players know')
    .addArgument(gameArgument())
    .option('--close', 'stop the link from working')
    .addHelpText('after', examples({ 'watch-link k3x9': 'for a browser, or for `lawns show`' }))
    .action(act(setWatchLink));

async function setWatchLink(context: Context, name: string | undefined, flags: { close?: true }) {
  const { client, game } = await pickGame(context, { game: name }, UNFINISHED);
  const route = `${flags.close ? 'DELETE' : 'PUT'} /games/{id}/watch-link` as const;
  const after = await client.request(route, { params: { id: game.id } });
  context.out.print(after, ({ watchUrl }) => watchUrl ?? 'The watch link no longer works.');
}
