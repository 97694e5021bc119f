import { gameArgument, MY_TURN_FIRST, pickGame, requireSeat } from '../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { PlayLoop } from '../../play/play-loop.ts';

export const play: DefineCommand = (program, act) =>
  program
    .command('play')
    .description('play a game here, move by move')
    .addArgument(gameArgument())
    .addHelpText('after', examples({ play: 'the one game that waits for you. Leave it with quit' }))
    .action(act(playGame));

async function playGame(context: Context, name: string | undefined) {
  const { client, game } = await pickGame(context, { game: name }, MY_TURN_FIRST);
  requireSeat(game);
  await new PlayLoop(context, client, game).play();
}
