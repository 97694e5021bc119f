import { seatsOf, type Game, type Moment } from '../../shared/engine/game.ts';
import { Refusal } from '../../shared/engine/refusal.ts';
import type { Seat, Viewer } from '../../shared/engine/rules.ts';
import type { PlayerCall } from '../http/call.ts';
import { etagFor, listsEtag } from '../http/etag.ts';
import { orThrow, problem } from '../problem.ts';
import { findReceipt, receiptFor, withReceipt } from '../receipts.ts';
import { isId } from '../secrets.ts';
import { gameSlot, type GameReceipt } from '../store/games.ts';
import { update } from '../store/update.ts';
import { chooseSeat, noSuchGame } from './access.ts';
import { momentOf } from './moment.ts';
import { withGame } from './pending-notices.ts';
import { presentChange, presentGame } from './present.ts';
import { settle } from './settle.ts';

export type GameCall = PlayerCall & { params: { id: string }; query?: { seat?: Seat } };

type Changed = Game | Refusal | Promise<Game | Refusal>;

/** A change by one of the game's seats. Anyone else is told that there is no such game. */
export function changeFromSeat(
  call: GameCall,
  change: (game: Game, seat: Seat, moment: Moment) => Changed,
) {
  const admits = (game: Game) => seatsOf(game, call.player.id).length > 0;
  // Whoever has a seat always acts from one.
  return changeGame(call, admits, (game, seat, moment) => change(game, seat as Seat, moment));
}

/** Makes a change exactly once, however often its request comes and whoever writes beside it. */
export async function changeGame(
  call: GameCall,
  admits: (game: Game) => boolean,
  change: (game: Game, seat: Viewer, moment: Moment) => Changed,
) {
  const { table, player, write, params, query } = call;
  if (!isId(params.id)) throw noSuchGame();

  let refusal: Refusal | undefined;
  const { game, receipts } = await update(table, gameSlot(params.id), async (stored) => {
    refusal = undefined;
    if (!stored) throw noSuchGame();
    if (findReceipt(stored.receipts, write)) return stored;
    if (!admits(stored.game)) throw noSuchGame();
    const seat = chooseSeat(stored.game, player.id, query?.seat);
    requireUnchanged(call, stored.game, seat);

    const settled = await settle(call, stored);
    const before = settled.game;
    const started = performance.now();
    const after = await change(before, seat, momentOf(call));
    call.logFields.rulesMs = Math.round((performance.now() - started) * 10) / 10;
    if (after instanceof Refusal) refusal = after;
    // A timeout that came first is saved even so, or the game would contradict this answer.
    if (after instanceof Refusal || after === before) return settled;

    const receipt: GameReceipt = {
      seat: seat ?? chooseSeat(after, player.id) ?? undefined,
      steps: [before.log.length, after.log.length],
      ...receiptFor(write),
    };
    const changed = withGame(settled, after, { now: call.now(), by: player.id });
    return { ...changed, receipts: withReceipt(stored.receipts, receipt) };
  });
  orThrow(refusal);
  return answer(call, game, findReceipt(receipts, write));
}

/** The write's own events, with the game as it is now, both from the seat that acted. */
function answer(call: GameCall, game: Game, receipt: GameReceipt | undefined) {
  const { id } = call.player;
  const stillHeld = seatsOf(game, id).find((own) => own === (receipt?.seat ?? call.query?.seat));
  const viewer = chooseSeat(game, id, stillHeld);
  const change = presentChange(game, call, viewer, receipt?.steps ?? [0, 0]);
  call.replyHeaders.etag = etagFor(change.game);
  call.logFields.events = change.events.length;
  return change;
}

function requireUnchanged(call: GameCall, game: Game, seat: Viewer): void {
  if (call.ifMatch === undefined) return;
  if (listsEtag(call.ifMatch, etagFor(presentGame(game, call, seat)))) return;
  throw problem(
    'stale-game',
    'The game has changed since you read it. Read it again, then decide.',
  );
}
