import type { Game } from './game.ts';
import { isLifeEvent } from './position.ts';
import type { Sight, Viewer } from './rules.ts';
import { toldTo, viewOf } from './telling.ts';

export const sightOf = (game: Game, viewer: Viewer): Sight => ({
  options: game.options,
  view: viewOf(game, viewer),
  events: toldTo(game, viewer).filter((event) => !isLifeEvent(event)),
});
