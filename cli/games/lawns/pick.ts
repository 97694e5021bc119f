import type { Game, GameSummary } from '../../../shared/api/game.ts';
import { pickGame, type GameFlags } from '../../arguments/pick-game.ts';
import type { Context } from '../../command.ts';
import { badMove } from '../../errors.ts';

type Test = (game: Game<'lawns'>) => boolean;

const isLawns = (game: GameSummary): game is Game<'lawns'> => game.kind === 'lawns';

/** For the commands of this kind alone. Unfinished games are listed whole, so tests get the view. */
export async function pickLawnsGame(context: Context, flags: GameFlags, ...preferred: Test[]) {
  const tests = preferred.map((test) => (game: GameSummary) => isLawns(game) && test(game));
  const fit = { what: 'unfinished game of Lawns', tests: [...tests, isLawns] };
  const { client, game } = await pickGame(context, flags, fit);
  const { id, kind } = game;
  if (isLawns(game)) return { client, game };
  throw badMove(`${id} is a game of ${kind}. Use \`lawns move\`.`);
}
