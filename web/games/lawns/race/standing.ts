import { opponentOf } from '../../../../shared/games/lawns/state.ts';
import { variantOf } from '../../../../shared/games/lawns/variant.ts';
import { message, type Message } from '../../../../shared/messages/message.ts';
import { actor, seatName } from '../../../play/words/names.ts';
import type { TableModel } from '../../types.ts';
import { turnsOf } from '../firing/yard-now.ts';

type Table = Pick<TableModel<'lawns'>, 'game' | 'shown' | 'pending'>;

/** Counted from the events on show, which keep the shots that came too late to count. */
function runOf({ game, shown }: Table, seat: number) {
  const variant = variantOf(game.options);
  const turns = turnsOf(shown, seat, variant);
  const eaten = turns.flat().filter(({ result }) => result === 'ate');
  return { turns: turns.length, hasCleared: eaten.length === variant.lawns.length };
}

const cleared = (table: Table, seat: number) =>
  message('lawnsRace.cleared', { ...actor(table.game, seat), count: runOf(table, seat).turns });

/** How a race stands, in sentences that give away nothing that has yet to be played out. */
export function standingOf(table: Table): Message[] {
  const { game, shown, pending } = table;
  if (game.view.phase !== 'shooting' && pending.length === 0) return resultOf(table);
  if (game.you === null) return [message('lawnsRace.watching')];

  const rival = opponentOf(game.you);
  const name = seatName(game, rival);
  const { turns, hasCleared } = runOf(table, game.you);
  if (!hasCleared) {
    const hasFinished = !game.waitingFor.includes(rival);
    const how = hasFinished ? message('lawnsRace.chasing', { name }) : message('lawnsRace.running');
    return game.clock ? [how, message('lawnsRace.clock')] : [how];
  }
  const winsTie = shown.some((event) => event.type === 'began' && event.first === rival);
  const count = winsTie ? turns : turns - 1;
  const turn = runOf(table, rival).turns;
  return [
    cleared(table, game.you),
    turn > 0
      ? message('lawnsRace.chased', { name, turn, count })
      : message('lawnsRace.toBeat', { name, count }),
  ];
}

function resultOf(table: Table): Message[] {
  const { winners, ending } = table.game;
  const [winner] = winners;
  if (winner === undefined || ending?.reason !== 'all-eaten') return [];
  const loser = opponentOf(winner);
  const [won, lost] = [runOf(table, winner), runOf(table, loser)];
  if (!lost.hasCleared) return [cleared(table, winner)];
  return [
    cleared(table, winner),
    lost.turns === won.turns
      ? message('lawnsRace.tied', actor(table.game, loser))
      : message('lawnsRace.needed', { ...actor(table.game, loser), count: lost.turns }),
  ];
}
