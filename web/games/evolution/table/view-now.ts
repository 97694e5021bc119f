import { isLifeEvent } from '../../../../shared/engine/core/position.ts';
import { record } from '../../../../shared/games/evolution/apply/index.ts';
import { setUp } from '../../../../shared/games/evolution/table/state.ts';
import type { EvolutionEvent, EvolutionView } from '../../../../shared/games/evolution/types.ts';
import { view } from '../../../../shared/games/evolution/view.ts';
import type { TableModel } from '../../types.ts';

type Telling = Pick<TableModel<'evolution'>, 'game' | 'shown' | 'pending'>;

/** The table after the events that have been played out. The server's view is already past them. */
export function viewNow({ game, shown, pending }: Telling): EvolutionView {
  if (pending.length === 0 || (game.view.sandbox && game.status === 'active')) return game.view;
  const state = setUp(game.options, game.seats.length);
  let { deckSize } = state;
  for (const event of shown) {
    if (isLifeEvent(event)) continue;
    // A hidden card is null. It is applied like any other, but is not taken from the deck.
    record(state, event as EvolutionEvent);
    if (event.type === 'dealt') deckSize -= event.cards.length;
    if (event.type === 'picked' || event.type === 'born') deckSize--;
    if (event.type === 'returned') deckSize++;
  }
  return { ...view(state, game.you, game.view), deckSize, deck: null };
}
