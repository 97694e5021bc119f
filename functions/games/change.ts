import type * as Api from '../../shared/api/game.ts';
import { presentChange } from '../../shared/api/present.ts';
import { seatsOf, type Game, type MoveContext } from '../../shared/engine/core/game.ts';
import { advance, play } from '../../shared/engine/core/play.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { Refusal } from '../../shared/engine/core/refusal.ts';
import type { Seat, Viewer } from '../../shared/engine/core/rules.ts';
import { message } from '../../shared/messages/message.ts';
import { newMoveContext, type Actor, type Context } from '../context.ts';
import { orThrow, parseOrThrow, problem } from '../problem.ts';
import { findReceipt, receiptFor, withReceipt } from '../receipts.ts';
import { isId } from '../secrets.ts';
import { gameSlot } from '../store/games.ts';
import type { GameReceipt } from '../store/stored-game.ts';
import { update } from '../store/update.ts';
import { chooseSeat, noSuchGame, showGame } from './access.ts';
import { withGame } from './pending-notices.ts';
import { applyTimeLimits, refundOutages } from './time-limits.ts';

/** The game that a change is meant for. */
export interface GameTarget {
  id: string;
  /** Which of the player's seats acts, if they have several. */
  seat?: Seat;
  /** If given, the change is refused unless the game is still as the player saw it. */
  isAsSeen?: (game: Api.Game) => boolean;
}

type Changed = Game | Refusal | Promise<Game | Refusal>;

/** `onlyIn` is the kind of game that the move is meant for, if the caller has said. */
export function makeMove(
  context: Context,
  actor: Actor,
  target: GameTarget,
  input: unknown,
  onlyIn?: string,
) {
  return changeFromSeat(context, actor, target, (game, seat, moveContext) => {
    if (onlyIn !== undefined && game.kind !== onlyIn) {
      throw problem(
        'bad-move',
        message('problems.technical.otherKind', { title: game.rules.title }),
      );
    }
    const move = parseOrThrow(game.rules.schemas.move, input, 'The move', 'bad-move');
    context.logFields.move = move.type;
    return play(game, seat, move, moveContext);
  });
}

/** Carries on a run of computer moves that was too long for one request. */
export const continueGame = (context: Context, actor: Actor, target: GameTarget) =>
  changeFromSeat(context, actor, target, (game, _seat, moveContext) => advance(game, moveContext));

/** A change by one of the game's seats. Anyone else is told that there is no such game. */
export function changeFromSeat(
  context: Context,
  actor: Actor,
  target: GameTarget,
  change: (game: Game, seat: Seat, moveContext: MoveContext) => Changed,
) {
  const admits = (game: Game) => seatsOf(game, actor.player.id).length > 0;
  // Whoever has a seat always acts from one.
  return changeGame(context, actor, target, admits, (game, seat, moveContext) =>
    change(game, seat as Seat, moveContext),
  );
}

/**
 * Makes a change exactly once, however often its request comes and whoever writes beside it. It
 * returns the change's own events with the game as it is now, both from the seat that acted.
 */
export async function changeGame(
  context: Context,
  { player, write }: Actor,
  target: GameTarget,
  admits: (game: Game) => boolean,
  change: (game: Game, seat: Viewer, moveContext: MoveContext) => Changed,
) {
  const { table, origin, logFields } = context;
  if (!isId(target.id)) throw noSuchGame();

  let refusal: Refusal | undefined;
  const { game, receipts } = await update(table, gameSlot(target.id), async (stored) => {
    refusal = undefined;
    if (!stored) throw noSuchGame();
    if (findReceipt(stored.receipts, write)) return stored;
    if (!admits(stored.game)) throw noSuchGame();
    const seat = chooseSeat(stored.game, player.id, target.seat);
    if (target.isAsSeen?.(showGame(context, stored.game, player.id, seat)) === false) {
      throw problem('stale-game', message('problems.technical.staleGame'));
    }

    const settled = await applyTimeLimits(context, stored);
    const before = settled.game;
    const started = performance.now();
    const after = await change(before, seat, newMoveContext(context));
    logFields.rulesMs = Math.round((performance.now() - started) * 10) / 10;
    if (after instanceof Refusal) refusal = after;
    // A timeout that came first is saved even so, or the game would contradict this answer.
    if (after instanceof Refusal || after === before) return settled;

    const receipt: GameReceipt = {
      seat: seat ?? chooseSeat(after, player.id) ?? undefined,
      steps: [before.log.length, after.log.length],
      ...receiptFor(write),
    };
    const refunded = await refundOutages(context, before, after);
    const changed = withGame(settled, refunded, { now: context.now(), by: player.id });
    return { ...changed, receipts: withReceipt(stored.receipts, receipt) };
  });
  if (isOver(game) && (game.leagueId || game.rated)) {
    await (await import('./after-ending.ts')).afterEnding(context, game);
  }
  orThrow(refusal);

  const receipt = findReceipt(receipts, write);
  const stillHeld = seatsOf(game, player.id).find((own) => own === (receipt?.seat ?? target.seat));
  const viewer = chooseSeat(game, player.id, stillHeld);
  const audience = { playerId: player.id, origin };
  const result = presentChange(game, audience, viewer, receipt?.steps ?? [0, 0]);
  logFields.events = result.events.length;
  return result;
}
