import { Option, type Command } from 'commander';
import { examples, type Context, type DefineCommand } from '../command.ts';
import type { AdminFlags } from './job.ts';

type Tasks = typeof import('./tasks/index.ts');

export const admin: DefineCommand = (program, act) => {
  const group = program
    .command('admin')
    .description('look after a server that you host: players, hosts, backups, sign-in links')
    .addOption(new Option('--stack <name>', 'a stack on AWS').conflicts('data'))
    .option('--region <region>', "the stack's Region (default: AWS_REGION, or your profile's)")
    .option('--data <folder>', 'a local server (the default: LAWNS_DATA, or your data folder)')
    .addHelpText(
      'after',
      examples({
        'admin players --stack GameOfLawns': 'who plays on AWS',
        'admin backup lawns.jsonl': "save the local server's games",
        'admin restore lawns.jsonl --stack GameOfLawns': 'and move them to AWS',
        'admin links Greylag': 'let a friend back in',
      }),
    );

  /** The AWS SDK is loaded only once one of these runs. */
  const runs = (command: Command, name: keyof Tasks, lines: Record<string, string>) =>
    command.addHelpText('after', examples(lines)).action(
      act(async (context: Context) => {
        const tasks = await import('./tasks/index.ts');
        await tasks[name](context, command.optsWithGlobals<AdminFlags>(), command.args[0]);
      }),
    );

  runs(
    group
      .command('players')
      .description('list the players, with their unfinished games')
      .argument('[player]', 'only this one, by name or id')
      .option('-a, --all', 'ended games too'),
    'players',
    { 'admin players Greylag --all': 'every game of one player' },
  );
  runs(
    group
      .command('hosts')
      .description("list the players who may use the host's page, or add one")
      .argument('[player]', 'make this one a host, by name or id')
      .option('--drop', 'take the role away instead'),
    'hosts',
    { 'admin hosts Greylag': 'let Greylag keep order from a phone' },
  );
  runs(
    group.command('host-link').description('make a link that makes one player a host'),
    'hostLink',
    { 'admin host-link --stack GameOfLawns': 'it replaces the last one' },
  );
  runs(
    group
      .command('backup')
      .description('save every item of the table to a file')
      .argument('[file]', 'by default a new one here, named for the time')
      .option('--force', 'write over the file if it exists'),
    'backup',
    { 'admin backup --stack GameOfLawns': 'keep a copy outside AWS' },
  );
  runs(
    group
      .command('restore')
      .description('fill a server from a backup, or finish doing so')
      .argument('<file>', 'from `lawns admin backup`')
      .option('--replace', 'drop what the server holds, after saving it or setting it aside')
      .option('-y, --yes', 'do not ask first'),
    'restore',
    { 'admin restore lawns.jsonl --data ./copy': 'try a backup out in a new folder' },
  );
  runs(
    group
      .command('remove')
      .description('delete a player; their opponents keep their games')
      .argument('<player>', 'a name or an id')
      .option('-y, --yes', 'do not ask first'),
    'remove',
    { 'admin remove Greylag': 'asks before it deletes' },
  );
  runs(
    group
      .command('links')
      .description('make new sign-in links, which replace the old ones')
      .argument('[player]', 'a name or an id')
      .option('-a, --all', 'for every player')
      .option('-y, --yes', 'do not ask first'),
    'links',
    {
      'admin links --all --stack GameOfLawns': 'after a change of address',
      'admin links Greylag --url http://192.168.1.20:3000': 'a link that leads to this address',
    },
  );
};
