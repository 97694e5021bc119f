import { waitingFor, type Game } from './game.ts';
import { at } from './lists.ts';
import { isLifeEvent, stateFor, type Step } from './position.ts';
import type { Knowledge, Rules, Seat, Observation, Typed, Viewer } from './rules.ts';

export const tell = (rules: Rules, event: Typed, viewer: Viewer) =>
  isLifeEvent(event) ? event : rules.tell(event, viewer);

/** A seat hears of its own early move when it makes it, and the others when its turn comes. */
export function toldOf(rules: Rules, step: Step, viewer: Viewer): Typed[] {
  const told: Typed[] = [];
  if (step.seat === viewer ? step.caughtUp : step.early) return told;
  for (const event of step.events) {
    const heard = tell(rules, event, viewer);
    if (heard) told.push(heard);
  }
  return told;
}

/** The events told to a viewer, in the steps from `from` up to but not including `to`. */
export function toldTo(game: Game, viewer: Viewer, from = 0, to = game.log.length): Typed[] {
  const told: Typed[] = [];
  for (const step of game.log.slice(from, to)) told.push(...toldOf(game.rules, step, viewer));
  return told;
}

export function viewOf(game: Game, viewer: Viewer): unknown {
  const orders = viewer === null ? null : at(game.seats, viewer).orders;
  return game.rules.view(stateFor(game, viewer), viewer, orders);
}

/** Undefined in kinds that do not list moves. */
export function legalMoves(game: Game, viewer: Viewer): Typed[] | undefined {
  if (!game.rules.legalMoves || game.status !== 'active') return undefined;
  if (viewer === null || !waitingFor(game).includes(viewer)) return [];
  return game.rules.legalMoves(stateFor(game, viewer), viewer);
}

export function knowledgeOf(game: Game, seat: Seat): Knowledge {
  let events: Typed[] | undefined;
  let moves: Typed[] | undefined;
  // Getters, because most moves are chosen from the view alone.
  return {
    seat,
    options: game.options,
    view: viewOf(game, seat),
    get events() {
      return (events ??= toldTo(game, seat).filter((event) => !isLifeEvent(event)));
    },
    get moves() {
      return (moves ??= legalMoves(game, seat) ?? []);
    },
  };
}

export const observationOf = (game: Game, viewer: Viewer): Observation => ({
  options: game.options,
  view: viewOf(game, viewer),
  events: toldTo(game, viewer).filter((event) => !isLifeEvent(event)),
});
