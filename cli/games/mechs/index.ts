import { eventInWords, moveInWords } from '../../../shared/games/mechs/words.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { actorIn } from '../seats.ts';
import type { TerminalView } from '../terminal-view.ts';
import { drawMap } from './draw.ts';
import { hint, readMove } from './read-move.ts';

export const mechsView: TerminalView<'mechs'> = {
  draw: drawMap,
  tell(event, game) {
    const line = eventInWords(event, game, actorIn(game));
    // The terminal's apostrophes are plain ones.
    return line && inEnglish(line).replace(/’(?=s mech \d)/, "'");
  },
  nameMove: (move) => inEnglish(moveInWords(move)),
  groupOf: (move) => ('mech' in move ? `${move.mech} ${move.type}` : move.type),
  hint,
  readMove: (line, game) => Promise.resolve(readMove(line, game)),
};
