import {
  gameArgument,
  pickGame,
  seatOption,
  UNFINISHED,
  type Fit,
  type GameFlags,
} from '../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { afterLeaving, wayToLeave } from '../../games/leave-game.ts';
import { confirm } from '../../terminal/input.ts';

interface Flags extends GameFlags {
  yes?: boolean;
}

const NOT_BEGUN: Fit = {
  what: 'game that has yet to begin',
  tests: [({ status, yourSeats }) => status === 'waiting' && yourSeats.length > 0],
};

export const resign: DefineCommand = (program, act) => {
  program
    .command('resign')
    .description('give up a game, call it off or decline it')
    .addArgument(gameArgument())
    .option('-y, --yes', 'do not ask first')
    .addOption(seatOption())
    .addHelpText('after', examples({ 'resign k3x9': 'the game whose id starts with k3x9' }))
    .action(act(resignGame));
  program
    .command('cancel')
    .description('call off a game that has not begun, or give your seat in it back')
    .addArgument(gameArgument())
    .addHelpText('after', examples({ 'cancel k3x9': 'it never loses a game that has just begun' }))
    .action(act(cancelGame));
};

async function resignGame(context: Context, name: string | undefined, { seat, yes }: Flags) {
  const { terminal, out } = context;
  const { client, game } = await pickGame(context, { game: name, seat }, UNFINISHED);
  if (yes || !terminal.stdin.isTTY) {
    return out.print(await client.resign(game.id, { seat }), afterLeaving);
  }
  const { warning, leave } = wayToLeave(client, game);
  await confirm(terminal, warning);
  out.print(await leave(), afterLeaving);
}

async function cancelGame(context: Context, name: string | undefined) {
  const { client, game } = await pickGame(context, { game: name }, NOT_BEGUN);
  context.out.print(await client.cancel(game.id), afterLeaving);
}
