import { eventInWords, moveInWords } from '../../../shared/games/evolution/words.ts';
import { nameOf } from '../seats.ts';
import type { TerminalView } from '../terminal-view.ts';
import { drawTable } from './draw.ts';
import { hint, readMove } from './read-move.ts';

export const evolutionView: TerminalView<'evolution'> = {
  draw: drawTable,
  tell: (event, game) => eventInWords(event, game.view, (seat) => nameOf(game, seat)),
  nameMove: moveInWords,
  hint,
  readMove: (line) => Promise.resolve(readMove(line)),
};
