import type { Opponent } from '../../../shared/api/routes/games.ts';
import type { About } from '../../../shared/engine/core/rules.ts';

/** An opponent as one string, for a `<select>` or an address: `invite`, `bot:easy`, `player:ID`. */
export type Choice = string;

export function parseChoice(choice: Choice): Opponent {
  const [type, which = ''] = choice.split(':');
  if (type === 'bot') return { type, level: which };
  if (type === 'player') return { type, id: which };
  return { type: type === 'anyone' || type === 'me' ? type : 'invite' };
}

/** A seat after the player's own. It has a name of its own only if it shares their device. */
export interface SeatChoice {
  choice: Choice;
  name: string;
}

export function opponentIn({ choice, name }: SeatChoice): Opponent {
  const opponent = parseChoice(choice);
  return opponent.type === 'me' ? { type: 'me', name: name.trim() || undefined } : opponent;
}

/** A further seat is most likely filled like the last, but nobody can be challenged twice. */
export const choiceAfter = (last: Choice = 'invite'): Choice =>
  parseChoice(last).type === 'player' ? 'invite' : last;

export const isAnotherPerson = ({ type }: Opponent) => type !== 'bot' && type !== 'me';

/** Gives the seats that need the server to the computer, or drops them in a kind that has none. */
export function fitForDevice(seats: SeatChoice[], { levels }: About): SeatChoice[] {
  const [level] = Object.keys(levels);
  return seats.flatMap((seat) => {
    if (!isAnotherPerson(opponentIn(seat))) return seat;
    return level ? { choice: `bot:${level}`, name: '' } : [];
  });
}
