import { eventInWords, moveInWords } from '../../../shared/games/mechs/words.ts';
import type { TerminalView } from '../terminal-view.ts';
import { drawMap, whoseIn } from './draw.ts';
import { hint, readMove } from './read-move.ts';

export const mechsView: TerminalView<'mechs'> = {
  draw: drawMap,
  tell: (event, game) => eventInWords(event, game, whoseIn(game)),
  nameMove: moveInWords,
  groupOf: (move) => ('mech' in move ? `${move.mech} ${move.type}` : move.type),
  hint,
  readMove: (line, game) => Promise.resolve(readMove(line, game)),
};
