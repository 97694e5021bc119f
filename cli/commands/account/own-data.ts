import { exportAll } from '../../../shared/api/client/export.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { forgetToken, readCredentials } from '../../session/credentials.ts';
import { signedIn } from '../../session/session.ts';
import { confirm } from '../../terminal/input.ts';
import { printOrSave } from '../../terminal/print-or-save.ts';

export const ownData: DefineCommand = (program, act) => {
  program
    .command('download-data')
    .description('print your account and all your games, as you may see them')
    .option('-o, --output <file>', 'write it to this file')
    .addHelpText('after', examples({ 'download-data -o mine.json': 'with moves and chat' }))
    .action(act(downloadData));
  program
    .command('delete-account')
    .description('delete your account for good, resigning your unfinished games')
    .option('-y, --yes', 'do not ask first')
    .addHelpText('after', examples({ 'delete-account': 'opponents keep their games' }))
    .action(act(deleteAccount));
};

async function downloadData(context: Context, { output }: { output?: string }) {
  const { client } = await signedIn(context);
  await printOrSave(context, await exportAll(client), output, { what: 'your data' });
}

async function deleteAccount(context: Context, { yes }: { yes?: boolean }) {
  const { terminal, out } = context;
  const { url, token, client } = await signedIn(context);
  const { id, name } = await client.me();
  if (!yes) {
    const warning = `This deletes ${name} at ${url} for good, and resigns every unfinished game.`;
    await confirm(terminal, warning);
  }
  await client.request('DELETE /me', {});
  // With LAWNS_TOKEN set, the saved token may be another player's.
  const saved = await readCredentials(terminal.env);
  if (saved.tokens[url] === token) await forgetToken(terminal.env, url);
  out.print({ url, player: { id, name } }, ({ player }) => `Deleted ${player.name}.`);
}
