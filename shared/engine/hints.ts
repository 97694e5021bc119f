import type { Game } from './game.ts';
import { notStarted, outOfGame } from './play.ts';
import { seeded } from './random.ts';
import { illegal, type Refusal } from './refusal.ts';
import type { Hint, Seat } from './rules.ts';
import { toThousandths } from './statistics.ts';
import { knowledgeOf } from './telling.ts';

/** Against computers alone, or when the game's options say so. */
export function hintsAllowed({ rules, options, seats }: Game): boolean {
  if (!rules.advisor) return false;
  const people = seats.filter(({ holder }) => holder.type !== 'bot');
  return people.length <= 1 || (rules.advisor.allowedBy?.(options) ?? false);
}

/** The same knowledge always gives the same hint, so asking again tells nothing more. */
export function hintFor(game: Game, seat: Seat): Hint | Refusal {
  const { advisor, title } = game.rules;
  if (!advisor) return illegal('no-hints', `${title} has no hints.`);
  if (!hintsAllowed(game)) {
    const detail = 'Hints are off in this game. Between people, allow them when creating the game.';
    return illegal('no-hints', detail);
  }
  const refusal = outOfGame(game, seat) ?? (game.status === 'waiting' ? notStarted() : null);
  if (refusal) return refusal;
  const hint = advisor.hint(knowledgeOf(game, seat), seeded(0));
  return { ...hint, chances: hint.chances.map(toThousandths) };
}
