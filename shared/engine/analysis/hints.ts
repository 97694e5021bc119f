import { message } from '../../messages/message.ts';
import type { Game } from '../core/game.ts';
import { notStarted, outOfGame } from '../core/play.ts';
import { seeded } from '../core/random.ts';
import { illegal, Refusal } from '../core/refusal.ts';
import type { Advisor, Hint, Knowledge, Seat } from '../core/rules.ts';
import { knowledgeOf } from '../core/visibility.ts';
import { toThousandths } from './statistics.ts';

/** Hints are allowed if all opponents are computers, or if the game's options say so. */
export function hintsAllowed({ rules, options, seats }: Game): boolean {
  if (!rules.advisor) return false;
  const people = seats.filter(({ holder }) => holder.type !== 'bot');
  return people.length <= 1 || (rules.advisor.allowedBy?.(options) ?? false);
}

/** The advisor that gives this seat its hint, or why it gets none. */
export function advisorFor(game: Game, seat: Seat): Advisor | Refusal {
  const { advisor, title } = game.rules;
  if (!advisor) return illegal('no-hints', message('problems.technical.noHints', { title }));
  if (!hintsAllowed(game)) {
    return illegal('no-hints', message('problems.game.hintsOff'));
  }
  return outOfGame(game, seat) ?? (game.status === 'waiting' ? notStarted() : advisor);
}

/** The same knowledge always gives the same hint, so asking again tells nothing more. */
export function hintFrom(advisor: Advisor, knowledge: Knowledge): Hint {
  const hint = advisor.hint(knowledge, seeded(0));
  return { ...hint, chances: hint.chances.map(toThousandths) };
}

export function hintFor(game: Game, seat: Seat): Hint | Refusal {
  const advisor = advisorFor(game, seat);
  return advisor instanceof Refusal ? advisor : hintFrom(advisor, knowledgeOf(game, seat));
}
