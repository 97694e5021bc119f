import { isMyTurn } from '../../../../shared/api/turn.ts';
import { variantOf } from '../../../../shared/games/lawns/variant.ts';
import { splitGame, withGameFlags, type GameFlags } from '../../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../../command.ts';
import { usageError } from '../../../errors.ts';
import { showGame } from '../../show.ts';
import { pickLawnsGame } from '../pick.ts';
import { isLawnOrFile, readYard } from '../read-yard.ts';

interface Flags extends GameFlags {
  random?: boolean;
}

export const place: DefineCommand = (program, act) =>
  withGameFlags(program.command('place'))
    .description('place your lawns')
    .usage('[options] [game] [file | lawns...]')
    .argument('[yard...]', 'a yard file, or the lawns themselves (default: standard input)')
    .option('-r, --random', 'anywhere, by chance')
    .addHelpText(
      'after',
      examples({
        'place --random': 'leave it to chance',
        'place k3x9 yard.csv': 'from a file: try it first with `lawns check`',
        'place A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5': 'each lawn by its ends',
      }),
    )
    .action(act(placeLawns));

async function placeLawns(context: Context, given: string[], flags: Flags) {
  const { terminal, out } = context;
  const { words, ...which } = splitGame(flags, given, isLawnOrFile);
  if (flags.random ? words.length > 0 : words.length === 0 && terminal.stdin.isTTY) {
    throw usageError('Give one of these: a yard file that exists, your lawns, or --random.');
  }
  const { client, game } = await pickLawnsGame(
    context,
    which,
    (game) => game.view.phase === 'placing' && isMyTurn(game),
    (game) => game.view.phase === 'placing',
  );
  const body = flags.random
    ? { random: true as const }
    : { lawns: await readYard(words, variantOf(game.options), terminal) };
  out.print(await client.place(game.id, body, { seat: flags.seat }), showGame);
}
