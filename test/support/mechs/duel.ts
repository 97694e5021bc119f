import { play } from '../../../shared/engine/core/play.ts';
import { seeded } from '../../../shared/engine/core/random.ts';
import { accepted, Refusal } from '../../../shared/engine/core/refusal.ts';
import { createGame } from '../../../shared/engine/core/seating.ts';
import { legalMoves, toldTo, viewOf } from '../../../shared/engine/core/visibility.ts';
import { mechs } from '../../../shared/games/mechs/index.ts';

/**
 * A game through the real engine, with seat 0 to move. `places` changes mechs by id, to a tile or
 * by any fields. Seat 0 has mechs 1 and 2, and seat 1 has 3 and 4. The map is the pit:
 *
 *       A B C D E F G H
 *     1 # . . . . . . #
 *     2 . . . . . . . .
 *     3 . : . . . : . .
 *     4 # . . : . . . .
 *     5 . . . . : . . #
 *     6 . . : . . . : .
 *     7 . . . . . . . .
 *     8 # . . . . . . #
 */
export function aDuel(places = {}, options = {}) {
  const moveContext = { now: 0, random: seeded(1) };
  const request = {
    id: 'duel',
    options: mechs.schemas.options.parse({ map: 'pit', first: 0, ...options }),
    holders: ['Ann', 'Bob'].map((name) => ({ type: 'person', id: name, name })),
  };
  const created = accepted(createGame(mechs, request, moveContext));
  const placed = created.state.mechs.map((mech) => {
    const place = places[mech.id];
    return { ...mech, ...(typeof place === 'string' ? { tile: place } : place) };
  });

  const duel = {
    game: { ...created, state: { ...created.state, mechs: placed } },
    /** Gives the first event, or the refusal. */
    play(move, seat = duel.game.state.mover) {
      moveContext.now += 1000;
      const before = duel.game.log.length;
      const next = play(duel.game, seat, move, moveContext);
      if (next instanceof Refusal) return next;
      duel.game = next;
      return next.log[before].events[0];
    },
    move: (mech, to) => duel.play({ type: 'move', mech, to }),
    strike: (mech, target, style) => duel.play({ type: 'strike', mech, target, style }),
    smoke: (mech, at) => duel.play({ type: 'smoke', mech, at }),
    dodge: (mech, styles, to) => duel.play({ type: 'dodge', mech, styles: styles.split(' '), to }),
    counter: (mech, style) => duel.play({ type: 'counter', mech, style }),
    end(turns = 1) {
      for (let turn = 0; turn < turns; turn++) accepted(duel.play({ type: 'end' }));
    },
    mech: (id) => duel.game.state.mechs.find((mech) => mech.id === id),
    /** All that reaches a viewer. */
    seenBy: (viewer) => ({
      view: viewOf(duel.game, viewer),
      events: toldTo(duel.game, viewer),
      moves: legalMoves(duel.game, viewer),
    }),
  };
  return duel;
}
