import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { dataOf, openGame, seatsWhere, waitingFor } from '../../engine/core/game.ts';
import { range } from '../../engine/core/lists.ts';
import { play } from '../../engine/core/play.ts';
import { isLifeEvent } from '../../engine/core/position.ts';
import { seeded, shuffled } from '../../engine/core/random.ts';
import { accepted, Refusal } from '../../engine/core/refusal.ts';
import { knowledgeOf, legalMoves, toldTo, viewOf } from '../../engine/core/visibility.ts';
import { checkRecord } from '../../engine/records/check-record.ts';
import { recordOf } from '../../engine/records/record.ts';
import { inTurnOrder } from '../../engine/records/replay.ts';
import { gameRecord } from '../../engine/records/schema.ts';
import { bytesAtMoveCap } from './item-size.ts';
import { seatCounts, type Trial } from './play-outs.ts';

const MOST_TRIED = 25;
const ENGINE_REFUSALS = ['not-your-turn', 'left-game'];

const asJson = (value) => JSON.parse(JSON.stringify(value));
const samplesOf = ({ playouts }: Trial) => playouts.flatMap(({ samples }) => samples);
const endsOf = ({ playouts }: Trial) => playouts.map(({ end }) => end);
const gamesOf = (trial: Trial) => [...samplesOf(trial).map(({ game }) => game), ...endsOf(trial)];
const viewersOf = (game) => [null, ...range(game.seats.length)];
const few = (items, random) => shuffled(items, random).slice(0, MOST_TRIED);
const eventsIn = ({ log }) => log.flatMap(({ events }) => events);

function refusalOf(game, seat, move) {
  const answer = play(game, seat, move, { now: 0, random: seeded(0) });
  return answer instanceof Refusal ? answer : null;
}

const isOrder = ({ rules, state, seats }, seat, move) =>
  (rules.orders?.give(state, seat, move, seats[seat].orders, seeded(0)) ?? null) !== null;

/** The kind's own wrong moves, and moves made at other times that are not listed now. */
function wrongMoves({ kit, rules }: Trial, turns, { game, seat }, random) {
  const knowledge = knowledgeOf(game, seat);
  const unlisted = few(rules.legalMoves ? turns : [], random)
    .map(({ move }) => move)
    .filter((move) => !knowledge.moves.some((listed) => isDeepStrictEqual(listed, move)))
    .filter((move) => !isOrder(game, seat, move));
  return [...(kit.wrongMoves?.(knowledge, random) ?? []), ...unlisted];
}

/** Deep equality is slow to explain itself, so it is asked to only when it has to. */
function expectSame(actual, expected) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual).toEqual(expected);
}

/** A schema drops fields that it does not know, so what fits comes back whole. */
const expectFit = (schema, value) => expectSame(schema.parse(asJson(value)), value);

/** What must hold of every kind of game. Each check throws if it does not. */
export const checks: Record<string, (trial: Trial) => void> = {
  'every set of options and number of seats is played'({ rules, kit, playouts }) {
    expect(new Set(playouts.map(({ set }) => set)).size).toBe(kit.options.length);
    const counts = new Set(playouts.map(({ end }) => end.seats.length));
    expect(counts).toEqual(new Set(seatCounts(rules)));
    expect(playouts.some(({ end }) => end.left.length > 0)).toBe(true);
  },

  'no game gets stuck'({ rules, playouts }) {
    expect(playouts.flatMap(({ stuck }) => stuck ?? [])).toEqual([]);
    expect(playouts.some(({ end }) => rules.outcome(end.state))).toBe(true);
    for (const { end } of playouts) {
      expect(end.winners.filter((seat) => end.left.includes(seat))).toEqual([]);
    }
  },

  'each listed move is accepted'(trial) {
    const random = seeded(1);
    for (const { game, seat, move } of samplesOf(trial)) {
      for (const listed of [move, ...few(legalMoves(game, seat) ?? [], random)]) {
        expect(refusalOf(game, seat, listed), JSON.stringify(listed)).toBeNull();
      }
    }
  },

  'a move that is not legal is refused, with a documented code'(trial) {
    const random = seeded(2);
    const codes = [...ENGINE_REFUSALS, ...Object.keys(trial.rules.refusals)];
    for (const { turns, samples } of trial.playouts) {
      for (const turn of samples) {
        for (const move of wrongMoves(trial, turns, turn, random)) {
          const code = refusalOf(turn.game, turn.seat, move)?.code;
          expect(codes, JSON.stringify(move)).toContain(code);
        }
      }
    }
  },

  'a move out of turn is refused'(trial) {
    for (const { game, move } of samplesOf(trial)) {
      for (const seat of seatsWhere(game, (_, seat) => !waitingFor(game).includes(seat))) {
        if (!isOrder(game, seat, move)) expect(refusalOf(game, seat, move)).not.toBeNull();
      }
    }
  },

  'replaying the stored events gives the same state'(trial) {
    for (const game of gamesOf(trial)) {
      expectSame(openGame(trial.rules, asJson(dataOf(game))).state, game.state);
    }
  },

  'moves, orders, events and views fit their schemas'(trial) {
    const { move, event, told, view } = trial.rules.schemas;
    const ofKind = (events) => events.filter((one) => !isLifeEvent(one));
    for (const turn of samplesOf(trial)) {
      expectFit(move.array(), [turn.move, ...(legalMoves(turn.game, turn.seat) ?? [])]);
      for (const viewer of [null, turn.seat]) expectFit(view, viewOf(turn.game, viewer));
      for (const { orders } of turn.game.seats) {
        if (orders !== null) expectFit(trial.rules.orders.schema, asJson(orders));
      }
    }
    for (const end of endsOf(trial)) {
      const events = ofKind(eventsIn(end));
      expectFit(event.array(), events);
      expect(events.filter((one) => 'number' in one)).toEqual([]);
      for (const viewer of [null, 0]) {
        expectFit(told.array(), ofKind(toldTo(end, viewer)));
        expectFit(view, viewOf(end, viewer));
      }
    }
  },

  'a record survives export and import'(trial) {
    for (const end of endsOf(trial)) {
      const record = gameRecord.parse(asJson(recordOf(end)));
      const { state, status, winners, log } = accepted(checkRecord(trial.rules, record));
      expectSame(
        [state, status, winners, log],
        [end.state, end.status, end.winners, inTurnOrder(end)],
      );
    }
  },

  "hidden facts change nobody else's view, events, moves or refusals"(trial) {
    const { twin } = trial.kit;
    const random = seeded(3);
    let changed = 0;
    for (const { turns, samples } of trial.playouts) {
      for (const turn of samples) {
        const { game } = turn;
        const tried = wrongMoves(trial, turns, turn, random).slice(0, 5);
        for (const viewer of viewersOf(game)) {
          const other = twin?.(game, viewer, random) ?? game;
          if (!isDeepStrictEqual(other.state, game.state)) changed++;
          const seen = (one) => ({
            view: viewOf(one, viewer),
            events: toldTo(one, viewer),
            awaited: waitingFor(one),
            moves: legalMoves(one, viewer),
            refusals: viewer === turn.seat && tried.map((move) => refusalOf(one, viewer, move)),
          });
          if (twin) expectSame(seen(other), seen(game));
          else expectSame(toldTo(game, viewer), eventsIn(game));
        }
      }
    }
    if (twin) expect(changed, 'twins that differ from their games').toBeGreaterThan(0);
  },

  'the stored item stays under 100 kB up to the cap on moves'({ kit, playouts }) {
    for (const set of kit.options.keys()) {
      const games = playouts.filter((playout) => playout.set === set).map(({ end }) => end);
      expect(bytesAtMoveCap(games)).toBeLessThan(100_000);
    }
  },
};
