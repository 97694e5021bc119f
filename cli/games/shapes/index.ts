import type { Move } from '../../../shared/api/game.ts';
import { range } from '../../../shared/engine/core/lists.ts';
import { figureName, slotName, SLOTS } from '../../../shared/games/shapes/figures.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { quote } from '../../../shared/text/quote.ts';
import { badMove } from '../../errors.ts';
import { nameOf } from '../seats.ts';
import type { TerminalView } from '../terminal-view.ts';
import { drawRun } from './draw.ts';

export const shapesView: TerminalView<'shapes'> = {
  clockCovers: () => 'a run',
  draw: drawRun,
  hint: () => 'the slot of the newest figure (B3), or hint',
  readMove: (line) => Promise.resolve(readMove(line)),
  nameMove(move, { view, you }) {
    if (move.type === 'hint') return 'take a hint';
    const figure = view.runs[you ?? 0]?.field?.figures.find(({ slot }) => slot === move.slot);
    return slotName(move.slot) + (figure ? `, the ${inEnglish(figureName(figure))}` : '');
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

/** `hint`, or a slot in any ordinary spelling: `B3`, `pick b 3`, `3b`. */
export function readMove(line: string): Move<'shapes'> {
  const plain = line
    .normalize('NFKC')
    .toUpperCase()
    .replace(/^PICK\b|[\s,\p{Pd}]/gu, '');
  if (plain === 'H' || plain === 'HINT') return { type: 'hint' };
  const name = plain.replace(/^(\d+)(\D)$/, '$2$1').replace(/^(\D)0/, '$1');
  const slot = range(SLOTS).map(slotName).indexOf(name);
  if (slot >= 0) return { type: 'pick', slot };
  const detail = `${quote(line)} is not a move. Type a slot from A1 to E6 in Latin letters, or hint.`;
  throw badMove(detail);
}
