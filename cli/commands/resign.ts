import { examples, type Context, type DefineCommand } from '../command.ts';
import { playersOf, statusOf } from '../games/status.ts';
import { confirm } from '../input.ts';
import { gameArgument, pickGame, seatOption, UNFINISHED, type GameFlags } from '../pick-game.ts';

interface Flags extends GameFlags {
  yes?: boolean;
}

export const resign: DefineCommand = (program, act) =>
  program
    .command('resign')
    .description('give up a game, call it off or decline it')
    .addArgument(gameArgument())
    .option('-y, --yes', 'do not ask first')
    .addOption(seatOption())
    .addHelpText('after', examples({ 'resign k3x9': 'the game whose id starts with k3x9' }))
    .action(act(resignGame));

async function resignGame(context: Context, name: string | undefined, { seat, yes }: Flags) {
  const { client, game } = await pickGame(context, { game: name, seat }, UNFINISHED);
  if (context.terminal.stdin.isTTY && !yes) {
    await confirm(context.terminal, `This gives up the game ${playersOf(game)}.`);
  }
  context.out.print(await client.resign(game.id, { seat }), (after) =>
    after.status === 'waiting' ? 'You gave your seat back.' : statusOf(after),
  );
}
