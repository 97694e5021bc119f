import { isMyTurn, type Game } from '../../../shared/api/client/index.ts';
import {
  ADD_ONS,
  ALL_TRAITS,
  traitName,
  TRAITS,
} from '../../../shared/games/evolution/sets/all-cards.ts';
import { SETTINGS } from '../../../shared/games/evolution/sets/trait-facts.ts';
import type { EvolutionMove, EvolutionView } from '../../../shared/games/evolution/types.ts';
import { eventInWords, moveInWords } from '../../../shared/games/evolution/words.ts';
import { inEnglish } from '../../../shared/messages/in-english.ts';
import { message } from '../../../shared/messages/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import { badMove } from '../../errors.ts';
import { actorIn } from '../seats.ts';
import type { HouseRules, TerminalView } from '../terminal-view.ts';
import { drawOrder, drawTable } from './draw.ts';

export const evolutionView: TerminalView<'evolution'> = {
  draw: drawTable,
  tell(event, game) {
    const line = eventInWords(event, game.view, actorIn(game));
    return line && inEnglish(line);
  },
  nameMove: (move) => inEnglish(moveInWords(move)),
  houseRules,
  hint,
  readMove: (line) => Promise.resolve(readMove(line)),
};

function houseRules({ sets }: Game<'evolution'>['options']): HouseRules | null {
  const addOns = ADD_ONS.filter((set) => sets.includes(set));
  if (addOns.length === 0) return null;
  const lines = addOns.map((set) => {
    const words = (part: 'name' | 'note') =>
      inEnglish(message(`evolutionSetUp.sets.${set}.${part}`));
    return `${words('name')}. ${words('note')}`;
  });
  return { name: addOns.join(', '), description: lines.join('\n') };
}

function hint(game: Game<'evolution'>): string {
  const order = orderToTry(game.view);
  if (!isMyTurn(game)) return order;
  if (game.view.question) return `a move's number, or ${order}`;
  const words = game.view.phase === 'feeding' ? 'take 3, attack 5 with 3, pass' : 'pass';
  return `a move's number, ${words}, or ${order}`;
}

/** Orders are never among the listed moves, so the hint shows how to change them. */
function orderToTry({ defendForMe, orders: [order] }: EvolutionView): string {
  const defence = `defend for me ${defendForMe ? 'off' : 'on'}`;
  if (!order) return defence;
  const setting = order.setting === 'always' ? 'never' : 'always';
  return `${defence}, or ${drawOrder({ ...order, setting })}`;
}

const traitNamed = (words?: string) =>
  ALL_TRAITS.find((trait) => trait.replaceAll('-', ' ') === words);

/** The commonest moves have words, and so do the orders, which are never listed. */
export function readMove(line: string): EvolutionMove {
  const words = line.toLowerCase().replace(/[\s-]+/g, ' ');
  if (words === 'pass' || words === 'finish' || words === 'decline') return { type: words };

  const [order, setting] = /^defend for me(?: (on|off))?$/.exec(words) ?? [];
  if (order) return { type: 'defend-for-me', on: setting !== 'off' };

  const [, eater] = /^(?:take|feed) (\d+)$/.exec(words) ?? [];
  if (eater) return { type: 'take', animal: Number(eater) };

  const [, target, animal, ignored] =
    /^attack (\d+) with (\d+)(?: ignoring (.+))?$/.exec(words) ?? [];
  const ignore = traitNamed(ignored);
  if (animal && (ignore || !ignored)) {
    return {
      type: 'attack',
      animal: Number(animal),
      target: Number(target),
      ...(ignore && { ignore }),
    };
  }

  const [, name, holder, choice] = /^(.+) (\d+) (\w+)$/.exec(words) ?? [];
  const trait = traitNamed(name);
  const chosen = SETTINGS.find((one) => one === choice);
  if (trait && chosen) return { type: 'order', trait, animal: Number(holder), setting: chosen };
  const settings = trait && TRAITS[trait].settings;
  if (trait && settings) {
    const params = { trait: traitName(trait), settings: { or: settings } };
    throw badMove(inEnglish(message('evolution.refusals.noSuchSetting', params)));
  }

  const choices = "a listed move's number, take 3, attack 5 with 3, pass, finish or defend for me";
  throw badMove(`${quote(line)} is not a move. Give ${choices}.`);
}
