import { gameArgument, LAST_ENDED, pickGame } from '../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../command.ts';
import { printOrSave } from '../terminal/print-or-save.ts';

export const exportGame: DefineCommand = (program, act) =>
  program
    .command('export')
    .description('print the whole record of an ended game, by default the latest')
    .addArgument(gameArgument())
    .option('-o, --output <file>', 'write it to this file')
    .addHelpText('after', examples({ 'export k3x9 -o game.json': 'keep a game, with both yards' }))
    .action(act(exportRecord));

async function exportRecord(
  context: Context,
  name: string | undefined,
  flags: { output?: string },
) {
  const { client, game, link } = await pickGame(context, { game: name }, LAST_ENDED);
  const record = await client.record(game.id, { link });
  await printOrSave(context, record, flags.output, { what: `game ${game.id}`, id: game.id });
}
