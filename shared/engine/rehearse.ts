import { waitingFor, type Game } from './game.ts';
import { advance, play } from './play.ts';
import { seeded } from './random.ts';
import { accepted } from './refusal.ts';
import { knowledgeOf, viewOf } from './telling.ts';

const MOVES = 30;

/**
 * Whether the game can be shown and played on for a while, in a copy that is thrown away. This is
 * the test for what no log vouches for: standing orders, and steps taken under older rules.
 */
export function survivesRehearsal(start: Game): boolean {
  const { rules } = start;
  const [weakest] = Object.values(rules.bots ?? {});
  // With the computers held back, since the strong ones are slow.
  const moment = { now: start.createdAt, random: seeded(0), outOfTime: () => true };
  const requireViews = (game: Game) =>
    game.seats.forEach((_, seat) => rules.schemas.view.parse(viewOf(game, seat)));
  try {
    requireViews(start);
    let game = start.status === 'active' ? advance(start, moment) : start;
    for (let made = 0; made < MOVES && game.status === 'active'; made++) {
      requireViews(game);
      const [seat] = waitingFor(game);
      if (seat === undefined) return false;
      const knowledge = knowledgeOf(game, seat);
      const move = weakest?.move(knowledge, moment.random) ?? knowledge.moves[0];
      if (!move) break;
      game = accepted(play(game, seat, move, moment));
    }
    return true;
  } catch {
    return false;
  }
}
