import { figureName, slotName } from '../../../shared/games/shapes/figures.ts';
import { nameOf } from '../seats.ts';
import type { TerminalView } from '../terminal-view.ts';
import { drawRun } from './draw.ts';
import { readMove } from './read-move.ts';

export const shapesView: TerminalView<'shapes'> = {
  clockCovers: 'a run',
  draw: drawRun,
  hint: () => 'the slot of the newest figure (B3), or hint',
  readMove: (line) => Promise.resolve(readMove(line)),
  nameMove(move, { view, you }) {
    if (move.type === 'hint') return 'take a hint';
    const figure = view.runs[you ?? 0]?.field?.figures.find(({ slot }) => slot === move.slot);
    return slotName(move.slot) + (figure ? `, the ${figureName(figure)}` : '');
  },
  tell(event, game) {
    switch (event.type) {
      case 'picked':
        return `Right. Your score is ${event.score}.`;
      case 'hinted':
        return 'You took a hint: the newest is one of those in brackets.';
      case 'missed':
        return `Wrong: the newest was ${slotName(event.newest)}, not ${slotName(event.slot)}.`;
      case 'cleared':
        return `You cleared level ${event.level}.`;
      case 'finished':
        return `${nameOf(game, event.seat)} finished the run.`;
      default:
        return null;
    }
  },
};
