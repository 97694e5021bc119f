import { waitingFor } from '../../shared/engine/core/game.ts';
import { play } from '../../shared/engine/core/play.ts';
import { seeded } from '../../shared/engine/core/random.ts';
import { accepted, Refusal } from '../../shared/engine/core/refusal.ts';
import { createGame } from '../../shared/engine/core/seating.ts';
import { toldTo, viewOf } from '../../shared/engine/core/visibility.ts';

export const person = (name) => ({ type: 'person', id: name, name });

/** A game that a test plays move by move. A refused move gives its refusal and changes nothing. */
export function aTable(rules, { holders, options = {}, seed = 1, clock } = {}) {
  const moveContext = { now: 0, random: seeded(seed) };
  const request = {
    id: 'game',
    options: rules.schemas.options.parse(options),
    holders: holders ?? ['Ann', 'Bob'].map(person),
    clock,
  };
  const table = {
    moveContext,
    game: accepted(createGame(rules, request, moveContext)),
    /** Runs one of the engine's changes, such as `resign`, and gives the events that it caused. */
    act(change, ...parameters) {
      const before = table.game.log.length;
      const after = change(table.game, ...parameters, moveContext);
      if (after instanceof Refusal) return after;
      table.game = after;
      return after.log.slice(before).flatMap(({ events }) => events);
    },
    play: (seat, move) => table.act(play, seat, move),
    waitingFor: () => waitingFor(table.game),
    view: (viewer) => viewOf(table.game, viewer),
    told: (viewer) => toldTo(table.game, viewer),
  };
  return table;
}
