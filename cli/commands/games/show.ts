import {
  gameArgument,
  MY_TURN_FIRST,
  pickGame,
  seatOption,
  type GameFlags,
} from '../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { ratingChangesOf } from '../../games/ratings.ts';
import { allMoves, paragraphs, showGame, someMoves } from '../../games/show.ts';

interface Flags extends GameFlags {
  events?: boolean;
  moves?: boolean;
}

export const show: DefineCommand = (program, act) =>
  program
    .command('show')
    .description('draw a game')
    .addArgument(gameArgument())
    .option('--events', 'with everything that has happened in it')
    .option('--moves', 'with every legal move, however many there are')
    .addOption(seatOption())
    .addHelpText('after', examples({ 'show k3x9 --events': 'the game whose id starts with k3x9' }))
    .action(act(showOne));

async function showOne(context: Context, name: string | undefined, flags: Flags) {
  const { seat, events, moves } = flags;
  const fit = { ...MY_TURN_FIRST, what: 'games', orLastEnded: true };
  const { client, game, link } = await pickGame(context, { game: name, seat }, fit);
  const list = moves ? allMoves : someMoves;
  const ratings = context.out.json ? '' : await ratingChangesOf(client, game, link);
  if (!events) {
    return context.out.print(game, (game, screen) =>
      paragraphs(showGame(game, screen, [], list), ratings),
    );
  }
  const told = await client.events(game.id, 0, { seat, link });
  context.out.print({ events: told, game }, ({ events, game }, screen) =>
    paragraphs(showGame(game, screen, events, list), ratings),
  );
}
