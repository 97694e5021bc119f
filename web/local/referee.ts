// What the server's services are to a game there, this is to a game on the device. It stores
// nothing: each function takes a saved game, and gives back an answer or the next saved game.
import type * as z from 'zod';
import { presentChange, presentEvents, presentGame } from '../../shared/api/present.ts';
import { gameRoutes } from '../../shared/api/routes/games.ts';
import type { InputOf, QueryOf } from '../../shared/api/routes/index.ts';
import type { GameHint } from '../../shared/api/routes/records.ts';
import { holderFor, rematchSeats, seatToUse, whyNoRematch } from '../../shared/api/seats.ts';
import { hintFor } from '../../shared/engine/analysis/hints.ts';
import { review, type ReviewedMove } from '../../shared/engine/analysis/review.ts';
import { peopleIn, type Game, type MoveContext } from '../../shared/engine/core/game.ts';
import { resign } from '../../shared/engine/core/leaving.ts';
import { at } from '../../shared/engine/core/lists.ts';
import { advance, play } from '../../shared/engine/core/play.ts';
import type { Random } from '../../shared/engine/core/random.ts';
import { illegal, Refusal } from '../../shared/engine/core/refusal.ts';
import type { Seat } from '../../shared/engine/core/rules.ts';
import { createGame } from '../../shared/engine/core/seating.ts';
import { markedAsPractice, recordOfEnded } from '../../shared/engine/records/download.ts';
import { playOn } from '../../shared/engine/records/play-on.ts';
import { recordOf } from '../../shared/engine/records/record.ts';
import type { GameRecord } from '../../shared/engine/records/schema.ts';
import { DEFAULT_KIND } from '../../shared/games/kinds.ts';
import { openRecord, rulesOfRecord } from '../../shared/games/open-record.ts';
import { message } from '../../shared/messages/message.ts';
import { explainToPlayer } from '../../shared/messages/schema-errors.ts';
import { pack, PLAYER_ID, unpack, type Owner, type SavedGame } from './saved-game.ts';

export type Referee = ReturnType<typeof createReferee>;

/** After this long the computers stop starting moves, so that the page can show those made. */
const THINKING_MS = 500;

const AUDIENCE = { playerId: PLAYER_ID, origin: '' };

/** Its functions throw a `Refusal` as it is, since only plain data leaves a worker whole. */
export function createReferee(random: Random) {
  function moveContext(): MoveContext {
    const stopAt = performance.now() + THINKING_MS;
    return { now: Date.now(), random, outOfTime: () => performance.now() > stopAt };
  }

  async function create(id: string, owner: Owner, input: InputOf<'POST /games'>) {
    const request = parsed(gameRoutes['POST /games'].body, input, 'bad-request');
    const rules = orThrow(await rulesOfRecord({ kind: request.kind ?? DEFAULT_KIND }));
    const options = parsed(rules.schemas.options, request.options ?? {}, 'bad-options');
    const { opponents = [], seatName } = request;
    const holders = [{ type: 'me' as const, name: seatName }, ...opponents].map((seat) => {
      if (seat.type === 'me' || seat.type === 'bot')
        return holderFor(seat, { ...owner, id: PLAYER_ID });
      throw illegal('bad-opponents', message('local.errors.needsServer'));
    });
    const game = orThrow(createGame(rules, { id, options, holders, clock: null }, moveContext()));
    // Its player can read its secrets, so it never counts for more.
    return pack({ ...game, practice: true });
  }

  async function change(
    saved: SavedGame,
    asked: Seat | undefined,
    make: (game: Game, seat: Seat) => Game | Refusal,
  ) {
    const { game, seat } = await open(saved, asked);
    const next = orThrow(make(game, seat));
    return {
      saved: next === game ? null : pack(next),
      change: presentChange(next, AUDIENCE, seat, [game.log.length, next.log.length]),
    };
  }

  return {
    /** Answers once the worker's script has loaded. */
    wake() {},

    create,

    async rematch(id: string, saved: SavedGame) {
      const { game, seat } = await open(saved);
      const seats = orThrow(whyNoRematch(game) ?? rematchSeats(game, seat, PLAYER_ID));
      const options = game.options as InputOf<'POST /games'>['options'];
      const { name, goose } = at(peopleIn(game), 0);
      return create(id, { name, goose }, { kind: game.kind, options, ...seats });
    },

    async playOn(
      id: string,
      owner: Owner,
      record: GameRecord,
      from: QueryOf<'POST /games/import'>,
    ) {
      const request = { ...from, id, person: { ...owner, id: PLAYER_ID } };
      return pack(orThrow(playOn(orThrow(await openRecord(record)), request, moveContext())));
    },

    async show(saved: SavedGame, asked?: Seat) {
      const { game, seat } = await open(saved, asked);
      return { game: presentGame(game, AUDIENCE, seat), events: presentEvents(game, seat) };
    },

    move: (saved: SavedGame, asked: Seat | undefined, move: unknown) =>
      change(saved, asked, (game, seat) =>
        play(game, seat, parsed(game.rules.schemas.move, move, 'bad-move'), moveContext()),
      ),

    continueGame: (saved: SavedGame, asked?: Seat) =>
      change(saved, asked, (game) => advance(game, moveContext())),

    resign: (saved: SavedGame, asked?: Seat) =>
      change(saved, asked, (game, seat) => resign(game, seat, moveContext())),

    async hint(saved: SavedGame, asked: Seat) {
      const { game, seat } = await open(saved, asked);
      return orThrow(hintFor(game, seat)) as GameHint;
    },

    save: async (saved: SavedGame) =>
      recordOf(orThrow(markedAsPractice(orThrow(await unpack(saved))))),

    record: async (saved: SavedGame) => orThrow(recordOfEnded(orThrow(await unpack(saved)))),

    /** Adds as many moves as there is time for. */
    review: async (saved: SavedGame, begun: ReviewedMove[]) =>
      orThrow(review(orThrow(await unpack(saved)), begun, moveContext().outOfTime)),
  };
}

async function open(saved: SavedGame, asked?: Seat) {
  const game = orThrow(await unpack(saved));
  // The device's player always has a seat.
  return { game, seat: orThrow(seatToUse(game, PLAYER_ID, asked)) as Seat };
}

function orThrow<T>(result: T | Refusal): T {
  if (result instanceof Refusal) throw result;
  return result;
}

function parsed<T>(schema: z.ZodType<T>, value: unknown, code: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw illegal(code, explainToPlayer(result.error));
}
