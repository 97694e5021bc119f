import { isMyTurn } from '../../../../shared/api/turn.ts';
import { variantOf } from '../../../../shared/games/lawns/variant.ts';
import { keyOption, type KeyFlag } from '../../../arguments/flags.ts';
import { splitGame, withGameFlags, type GameFlags } from '../../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../../command.ts';
import { usageError } from '../../../errors.ts';
import { showMove } from '../../show.ts';
import { pickLawnsGame } from '../pick.ts';
import { readCells, startsWithCell } from '../read-cells.ts';

export const fire: DefineCommand = (program, act) =>
  withGameFlags(program.command('fire'))
    .description("fire at a cell of the opponent's yard, or a salvo at several")
    .usage('[options] [game] <cell...>')
    .argument('<cell...>', "a column's letter and a row's number, once for each shot of a salvo")
    .addOption(keyOption())
    .addHelpText(
      'after',
      examples({
        'fire B7': 'in the one game that waits for your shot',
        'fire A1 C3 E5 G7 I9': 'a salvo of five',
        'fire k3x9 b7 --json': 'in the game whose id starts with k3x9, for a script',
      }),
    )
    .action(act(fireShot));

async function fireShot(context: Context, given: string[], flags: GameFlags & KeyFlag) {
  const isCell = (word: string) => given.length === 1 || startsWithCell(word);
  const { words, ...which } = splitGame(flags, given, isCell);
  if (words.length === 0) throw usageError('Name a cell, as in B7.');
  const { client, game } = await pickLawnsGame(
    context,
    which,
    (game) => game.view.phase === 'shooting' && isMyTurn(game),
    (game) => game.view.phase === 'shooting',
  );
  const { seat, idempotencyKey } = flags;
  const [variant, typed] = [variantOf(game.options), words.join(' ')];
  const aim = variant.turn === 'salvo' ? readCells(typed, variant) : typed;
  const shot = await client.fire(game.id, aim, { seat, idempotencyKey });
  context.out.print(shot, showMove);
}
