import type { GameSummary } from '../../../shared/api/client/index.ts';
import { canClaim } from '../../../shared/api/turn.ts';
import {
  gameArgument,
  pickGame,
  seatOption,
  type Fit,
  type GameFlags,
} from '../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { statusOf } from '../../games/status.ts';
import { serverNow } from '../../session/server-time.ts';

const othersClockRuns = ({ seats, yourSeats, leagueId }: GameSummary) =>
  !leagueId && seats.some(({ deadline }, seat) => deadline && !yourSeats.includes(seat));

const OVERDUE_FIRST: Fit = {
  what: "game in which another player's clock runs",
  tests: [(game) => canClaim(game, serverNow()), othersClockRuns],
};

export const clocks: DefineCommand = (program, act) => {
  const define = (name: 'claim' | 'extend', description: string, example: string) =>
    program
      .command(name)
      .description(description)
      .addArgument(gameArgument())
      .addOption(seatOption())
      .addHelpText('after', examples({ [name]: example }))
      .action(
        act(async (context: Context, which: string | undefined, { seat }: GameFlags) => {
          const { client, game } = await pickGame(context, { game: which, seat }, OVERDUE_FIRST);
          const request = { params: { id: game.id }, query: { seat } };
          context.out.print(await client.request(`POST /games/{id}/${name}`, request), statusOf);
        }),
      );
  define('claim', 'put out whoever has run out of time', 'win the game that is overdue');
  define('extend', "give one more turn's time to whoever you wait for", 'be kind instead');
};
