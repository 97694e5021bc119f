import { waitingFor, type Game } from '../core/game.ts';
import { advance, play } from '../core/play.ts';
import { seeded } from '../core/random.ts';
import { accepted } from '../core/refusal.ts';
import { knowledgeOf, viewOf } from '../core/visibility.ts';

const MOVES = 30;

/**
 * Whether a throwaway copy of the game can be shown and played for a while. This tests what cannot
 * be verified step by step: standing orders, and steps taken under older rules.
 */
export function isPlayable(start: Game): boolean {
  const { rules } = start;
  const [weakest] = Object.values(rules.bots ?? {});
  // The computers do not move here, since the strong ones are slow.
  const moveContext = { now: start.createdAt, random: seeded(0), outOfTime: () => true };
  const requireViews = (game: Game) =>
    game.seats.forEach((_, seat) => rules.schemas.view.parse(viewOf(game, seat)));
  try {
    requireViews(start);
    let game = start.status === 'active' ? advance(start, moveContext) : start;
    for (let made = 0; made < MOVES && game.status === 'active'; made++) {
      requireViews(game);
      const [seat] = waitingFor(game);
      if (seat === undefined) return false;
      const knowledge = knowledgeOf(game, seat);
      const move = weakest?.move(knowledge, moveContext.random) ?? knowledge.moves[0];
      if (!move) break;
      game = accepted(play(game, seat, move, moveContext));
    }
    return true;
  } catch {
    return false;
  }
}
