import type { Viewer } from '../../engine/core/rules.ts';
import { numbersOf } from './difficulty.ts';
import { arrivals, bySlot } from './state.ts';
import type { FieldView, Run, ShapesEvent, ShapesState, ShapesTold, ShapesView } from './types.ts';

export function view(state: ShapesState, viewer: Viewer): ShapesView {
  const viewerHasEnded = viewer !== null && state.runs[viewer]?.ended;
  return {
    levels: numbersOf(state.difficulty).levels,
    runs: state.runs.map((run, seat) => {
      const isOpen = seat === viewer || state.revealed;
      return {
        ended: run.ended,
        score: isOpen || (viewerHasEnded && run.ended) ? run.score : null,
        field: isOpen ? fieldOf(state, run) : null,
      };
    }),
  };
}

function fieldOf(state: ShapesState, run: Run): FieldView | null {
  const figures = bySlot(arrivals(state, run));
  const { level, hintsLeft, choices, miss, completed } = run;
  return figures.length > 0 ? { level, figures, hintsLeft, choices, miss, completed } : null;
}

/**
 * Even a player's own picks and hints are told without slots, which would reveal the older figures.
 */
export function tell(event: ShapesEvent, viewer: Viewer): ShapesTold | null {
  switch (event.type) {
    case 'dealt':
      return null;
    case 'picked':
      return event.seat === viewer ? { type: 'picked', seat: viewer, score: event.score } : null;
    case 'hinted':
      return event.seat === viewer ? { type: 'hinted', seat: viewer } : null;
    case 'missed':
    case 'cleared':
      return event.seat === viewer ? event : null;
    case 'finished':
    case 'withdrew':
    case 'revealed':
      return event;
  }
}
