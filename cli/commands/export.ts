import { writeFile } from 'node:fs/promises';
import { examples, type Context, type DefineCommand } from '../command.ts';
import { fileError } from '../input.ts';
import { gameArgument, pickGame } from '../pick-game.ts';
import { safeJson } from '../safe-text.ts';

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
  const fit = { what: 'ended game', tests: [], orLastEnded: true };
  const { client, game, link } = await pickGame(context, { game: name }, fit);
  const record = await client.record(game.id, { link });
  const file = flags.output;
  if (!file || file === '-') return context.out.print(record, () => safeJson(record));
  await writeFile(file, `${safeJson(record)}\n`).catch((error: unknown) => {
    throw fileError(file, error);
  });
  context.out.print({ id: game.id, file }, ({ id, file }) => `Wrote game ${id} to ${file}.`);
}
