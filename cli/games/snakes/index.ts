import type { SnakesMove } from '../../../shared/games/snakes/types.ts';
import { eventInWords, moveInWords } from '../../../shared/games/snakes/words.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { quote } from '../../../shared/text/quote.ts';
import { badMove } from '../../errors.ts';
import { actorIn } from '../seats.ts';
import type { TerminalView } from '../terminal-view.ts';
import { drawRace } from './draw.ts';

const HINT = 'throw, throw for me, or stop';

const SPELLINGS: [RegExp, SnakesMove][] = [
  [/^(t|throw|r|roll)$/, { type: 'throw' }],
  [/^((throw|roll) for me|auto)( on)?$/, { type: 'throw-for-me', on: true }],
  [
    /^(((throw|roll) for me|auto) off|stop( throwing for me)?)$/,
    { type: 'throw-for-me', on: false },
  ],
];

export const snakesView: TerminalView<'snakes'> = {
  draw: drawRace,
  tell(event, game) {
    const line = eventInWords(event, actorIn(game));
    return line && inEnglish(line);
  },
  nameMove: (move) => inEnglish(moveInWords(move)),
  hint: () => HINT,
  readMove(line) {
    const words = line.toLowerCase().replace(/[\s-]+/g, ' ');
    const move = SPELLINGS.find(([spelling]) => spelling.test(words))?.[1];
    if (move) return Promise.resolve(move);
    throw badMove(`${quote(line)} is not a move. Type ${HINT}.`);
  },
};
