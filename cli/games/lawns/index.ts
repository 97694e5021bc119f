import { lawns } from '../../../shared/messages/en/lawns.ts';
import { nameOf } from '../seats.ts';
import type { TerminalView } from '../terminal-view.ts';
import { drawYards } from './draw.ts';
import { hint, readMove } from './read-move.ts';

export const lawnsView: TerminalView<'lawns'> = {
  draw: drawYards,
  hint,
  readMove,
  loadCommands: async () => ({
    Lawns: [
      (await import('./commands/place.ts')).place,
      (await import('./commands/fire.ts')).fire,
      (await import('./commands/plan.ts')).plan,
      (await import('./commands/check.ts')).check,
    ],
  }),
  tell(event, game) {
    switch (event.type) {
      case 'placed':
        return `${nameOf(game, event.seat)} placed the lawns.`;
      case 'began':
        return `${nameOf(game, event.first)} got the first shot.`;
      case 'shot': {
        const answer = [lawns.results[event.result], event.lawn].filter(Boolean).join(' ');
        return `${nameOf(game, event.seat)} fired at ${event.cell}: ${answer}.`;
      }
      default:
        return null;
    }
  },
};
