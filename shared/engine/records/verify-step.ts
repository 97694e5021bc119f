import { message, type Message } from '../../messages/message.ts';
import { explainIssues } from '../../messages/schema-errors.ts';
import { seatsWhere, waitingFor, type Game, type MoveContext } from '../core/game.ts';
import { at } from '../core/lists.ts';
import { makeMove } from '../core/play.ts';
import { isLifeEvent, type LifeEvent, type Step } from '../core/position.ts';
import { scripted } from '../core/random.ts';
import { Refusal } from '../core/refusal.ts';
import type { Seat } from '../core/rules.ts';
import { cancel, endGame, takeLifeStep } from '../core/steps.ts';

type Event<Type> = Extract<LifeEvent, { type: Type }>;

/**
 * Decides the next of `steps` again, with the same random numbers. Returns the game after it, for
 * the caller to compare, or why the step could not have been taken.
 */
export function verifyStep(game: Game, steps: readonly Step[]): Game | Message {
  const step = at(steps, game.log.length);
  const moveContext = { now: game.createdAt, random: scripted(step.draws ?? []) };
  if (step.seat !== undefined) return verifyMove(game, step.seat, step, moveContext);

  const event = at(step.events, 0);
  if (!isLifeEvent(event)) return message('records.technical.noMover');
  if (event.type === 'ended') return verifyEnding(game, event);
  if (event.type === 'left') return verifyLeaving(game, event, steps, moveContext);
  if (game.status !== 'waiting') return message('records.technical.alreadyStarted');
  return takeLifeStep(game, event, moveContext, (random) =>
    event.type === 'started' ? game.rules.begin?.(game.state, random) : [],
  );
}

function verifyMove(
  game: Game,
  seat: Seat,
  { events }: Step,
  moveContext: MoveContext,
): Game | Message {
  // Only standing orders move before the start, as when a layout makes its player ready.
  if (game.status === 'waiting' && !(game.rules.orders && waitingFor(game).includes(seat))) {
    return message('records.technical.notStarted');
  }
  if (game.left.includes(seat)) return message('records.technical.hadLeft', { seat });
  const move = game.rules.moveOf(events);
  // Orders make moves of types that nobody may post. The others must be as a player could send them.
  const { error } = game.rules.schemas.move.safeParse(move);
  if (error?.issues.every(({ path }) => path.length > 0 && path[0] !== 'type')) {
    return message('records.technical.badMove', {
      faults: explainIssues(error, move, 'the whole'),
    });
  }
  const next = makeMove(game, seat, move, moveContext);
  return next instanceof Refusal
    ? message('records.technical.refusedMove', { seat, why: next.message })
    : next;
}

const staying = (game: Game) => seatsWhere(game, (_, seat) => !game.left.includes(seat));

function verifyLeaving(
  game: Game,
  event: Event<'left'>,
  steps: readonly Step[],
  moveContext: MoveContext,
) {
  if (game.status !== 'active' || game.left.includes(event.seat)) {
    return message('records.technical.couldNotLeave', { seat: event.seat });
  }
  // Whether the rest played on depended on who sat there, which an import may since have changed.
  const next = steps.slice(game.log.length).find((step) => !isBareLeaving(step))?.events[0];
  const endsGame = next?.type === 'ended' && 'reason' in next && next.reason === event.reason;
  if (!endsGame && staying(game).length <= 2) return message('records.technical.mustEnd');
  return takeLifeStep(game, event, moveContext, (random) =>
    endsGame ? [] : game.rules.leave?.(game.state, event.seat, random),
  );
}

const isBareLeaving = ({ events }: Step) => events.length === 1 && events[0]?.type === 'left';

/** Verifies an ending that no move caused. One that a move caused is verified with that move. */
function verifyEnding(game: Game, { status, reason }: Event<'ended'>): Game | Message {
  if (status === 'cancelled') return cancel(game, reason, game.createdAt);
  const last = game.log.at(-1)?.events[0];
  if (!last || !isLifeEvent(last) || last.type !== 'left')
    return message('records.technical.notOver');
  return endGame(game, status, { winners: staying(game), reason: last.reason }, game.createdAt);
}
