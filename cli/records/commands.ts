import { keyOption, parseWholeNumber, type KeyFlag } from '../arguments/flags.ts';
import {
  gameArgument,
  LAST_ENDED,
  MY_TURN_FIRST,
  pickGame,
  seatOption,
  type GameFlags,
} from '../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../command.ts';
import { paragraphs, showGame } from '../games/show.ts';
import { signedIn } from '../session/session.ts';
import { printOrSave } from '../terminal/print-or-save.ts';
import { nameMove, showChances } from './words.ts';

export const hint: DefineCommand = (program, act) =>
  program
    .command('hint')
    .description("suggest a move, with each side's chance to win")
    .addArgument(gameArgument())
    .addOption(seatOption())
    .addHelpText('after', examples({ 'hint --json': 'in Lawns, with the odds of every cell' }))
    .action(act(giveHint));

export const review: DefineCommand = (program, act) =>
  program
    .command('review')
    .description('go over a finished game, by default the latest')
    .addArgument(gameArgument())
    .option('-f, --file <file>', 'review a record instead, with no server')
    .addHelpText('after', examples({ 'review -f game.json': 'each move beside the best one' }))
    .action(
      act(async (context, name: string | undefined, { file }: { file?: string }) =>
        (await import('./review.ts')).reviewGame(context, name, file),
      ),
    );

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

export const save: DefineCommand = (program, act) =>
  program
    .command('save')
    .description('save an unfinished game against the computer, which makes it practice')
    .addArgument(gameArgument())
    .option('-o, --output <file>', 'write it to this file')
    .option('-y, --yes', 'do not ask first')
    .addHelpText('after', examples({ 'save -o game.json': 'to carry on with `lawns import`' }))
    .action(
      act(async (context, name: string | undefined, flags: { output?: string; yes?: boolean }) =>
        (await import('./save.ts')).saveGame(context, name, flags),
      ),
    );

export const importGame: DefineCommand = (program, act) =>
  program
    .command('import')
    .description('play on from a saved or exported game, as practice')
    .argument('<file>', 'a record, or - for standard input')
    .option('--move <number>', 'how many moves to keep (default: all)', parseWholeNumber)
    .option('--seat <number>', 'the seat to take, from 0', parseWholeNumber)
    .option('--bot <level>', 'the level of the computers in the other seats')
    .addOption(keyOption())
    .addHelpText(
      'after',
      examples({
        'import game.json': 'carry on a saved game',
        'import game.json --move 40 --seat 1 --bot expert': 'try the ending again',
      }),
    )
    .action(act(importRecord));

async function giveHint(context: Context, name: string | undefined, { seat }: GameFlags) {
  const { client, game } = await pickGame(context, { game: name, seat }, MY_TURN_FIRST);
  const request = { params: { id: game.id }, query: { seat } };
  const answer = await client.request('GET /games/{id}/hint', request);
  context.out.print({ hint: answer, game }, ({ hint: { move, chances }, game }) =>
    [
      move ? `Try: ${nameMove(move, game)}` : 'Nothing to suggest now.',
      `Chance to win: ${showChances(chances, game)}`,
    ].join('\n'),
  );
}

interface ImportFlags extends KeyFlag {
  move?: number;
  seat?: number;
  bot?: string;
}

async function importRecord(context: Context, path: string, flags: ImportFlags) {
  const { move, seat, bot, idempotencyKey } = flags;
  const { readRecord } = await import('./read-record.ts');
  const body = await readRecord(context.terminal, path);
  const { client } = await signedIn(context);
  const query = { move, seat, level: bot?.toLowerCase() };
  const started = await client.request('POST /games/import', { query, body, idempotencyKey });
  context.out.print(started, (game, screen) =>
    paragraphs(showGame(game, screen), `Play it with: lawns play ${game.id}`),
  );
}
