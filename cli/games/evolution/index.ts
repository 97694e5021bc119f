import { isMyTurn, type Game } from '../../../shared/api/client/index.ts';
import type { EvolutionMove } from '../../../shared/games/evolution/types.ts';
import { eventInWords, moveInWords } from '../../../shared/games/evolution/words.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { quote } from '../../../shared/text/quote.ts';
import { badMove } from '../../errors.ts';
import { actorIn } from '../seats.ts';
import type { TerminalView } from '../terminal-view.ts';
import { drawTable } from './draw.ts';

export const evolutionView: TerminalView<'evolution'> = {
  draw: drawTable,
  tell(event, game) {
    const line = eventInWords(event, game.view, actorIn(game));
    return line && inEnglish(line);
  },
  nameMove: (move) => inEnglish(moveInWords(move)),
  hint,
  readMove: (line) => Promise.resolve(readMove(line)),
};

function hint(game: Game<'evolution'>): string {
  const order = `defend for me ${game.view.defendForMe ? 'off' : 'on'}`;
  if (!isMyTurn(game)) return order;
  const words = game.view.phase === 'feeding' ? 'take 3, attack 5 with 3, pass' : 'pass';
  return `a move's number, ${words}, or ${order}`;
}

/** The commonest moves have words, and so does the one that is never listed. */
export function readMove(line: string): EvolutionMove {
  const words = line.toLowerCase().replace(/[\s-]+/g, ' ');
  if (words === 'pass' || words === 'finish') return { type: words };

  const [order, setting] = /^defend for me(?: (on|off))?$/.exec(words) ?? [];
  if (order) return { type: 'defend-for-me', on: setting !== 'off' };

  const [, eater] = /^(?:take|feed) (\d+)$/.exec(words) ?? [];
  if (eater) return { type: 'take', animal: Number(eater) };

  const [, target, animal] = /^attack (\d+) with (\d+)$/.exec(words) ?? [];
  if (animal) return { type: 'attack', animal: Number(animal), target: Number(target) };

  const choices = "a listed move's number, take 3, attack 5 with 3, pass, finish or defend for me";
  throw badMove(`${quote(line)} is not a move. Give ${choices}.`);
}
