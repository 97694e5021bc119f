import {
  gameArgument,
  pickGame,
  requireSeat,
  seatOption,
  UNFINISHED,
  type GameFlags,
} from '../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { CliError } from '../../errors.ts';
import { showGame } from '../../games/show.ts';
import { parseSeconds, roughly, timerMs } from '../../terminal/durations.ts';

interface Flags extends GameFlags {
  timeout?: number;
}

export const wait: DefineCommand = (program, act) =>
  program
    .command('wait')
    .description('wait until it is your turn or the game is over, then draw it')
    .addArgument(gameArgument())
    .option('--timeout <time>', 'give up after this long, such as 30s or 2h', parseSeconds)
    .addOption(seatOption())
    .addHelpText('after', examples({ "wait && notify-send 'Your turn'": 'be told on the desktop' }))
    .action(act(waitForTurn));

async function waitForTurn(context: Context, name: string | undefined, { seat, timeout }: Flags) {
  const fit = { ...UNFINISHED, orLastEnded: true };
  const { client, game } = await pickGame(context, { game: name, seat }, fit);
  requireSeat(game);
  const signal = timeout ? AbortSignal.timeout(timerMs(timeout)) : undefined;
  try {
    context.out.print(await client.waitForTurn(game.id, { seat, signal }), showGame);
  } catch (error) {
    if (!timeout || !signal?.aborted) throw error;
    throw new CliError(
      'timedOut',
      'wait-timeout',
      `Still not your turn after ${roughly(timeout)}.`,
    );
  }
}
