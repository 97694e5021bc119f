import type { QueryOf } from '../../shared/api/routes/index.ts';
import type { Game } from '../../shared/engine/core/game.ts';
import type { Refusal } from '../../shared/engine/core/refusal.ts';
import { damaged } from '../../shared/engine/records/parse-record.ts';
import { playOn } from '../../shared/engine/records/play-on.ts';
import { stepsOfMoves } from '../../shared/engine/records/replay.ts';
import { openRecord } from '../../shared/games/open-record.ts';
import { message } from '../../shared/messages/message.ts';
import { storeNewGame } from '../games/create.ts';
import { newMoveContext, type Actor, type Context } from '../context.ts';
import { orThrow } from '../problem.ts';
import { compress } from '../store/item.ts';
import { personOf } from '../store/players.ts';

/** A game's item is kept under 100 kB. This is what its start may take, and what its moves may add. */
const BYTES = { start: 15_000, moves: 80_000 };

export function importGame(
  context: Context,
  actor: Actor,
  json: unknown,
  choice: QueryOf<'POST /games/import'>,
) {
  return storeNewGame(context, actor, async (id) => {
    const record = orThrow(await openRecord(json));
    const request = { ...choice, id, person: personOf(actor.player) };
    return orThrow(withinSize(orThrow(playOn(record, request, newMoveContext(context)))));
  });
}

/** Steps under older rules are taken on trust, so they must leave room for the moves to come. */
export function withinSize(game: Game): Game | Refusal {
  const { options, seats, log, rules } = game;
  const share = Math.min(1, stepsOfMoves(log).length / rules.maxMoves);
  const size = compress({ options, seats, log }).length;
  if (size <= BYTES.start + BYTES.moves * share) return game;
  return damaged('steps', message('records.technical.tooHeavy', { title: rules.title }));
}
