import { COMPUTER_NAME, resultOf, seatsOf, type Game } from '../../shared/engine/core/game.ts';
import { isOver } from '../../shared/engine/core/position.ts';
import { earliest } from '../store/due.ts';

/** Something that one player should hear of. It holds nothing that they could not read anyway. */
export interface Notice {
  /** The same each time that this notice is sent. */
  id: string;
  type: 'turn' | 'joined' | 'challenge' | 'ended' | 'reminder' | 'overdue' | 'chat';
  playerId: string;
  at: number;
  game: {
    id: string;
    kind: string;
    title: string;
    /** The names of the others at the table. */
    opponents: string[];
    /** This player's, if their clock runs. */
    deadline: number | null;
    /** Once the game is over. */
    result: 'won' | 'lost' | 'drawn' | 'cancelled' | null;
    /** Why it is over. */
    reason?: string;
  };
}

/** A notice as it waits to be sent. Its game is described only then, so that it is up to date. */
export type PendingNotice = Omit<Notice, 'game'>;

export function describeNotice(notice: PendingNotice, game: Game): Notice {
  const seats = seatsOf(game, notice.playerId);
  const opponents = game.seats.flatMap(({ holder }) => {
    if (holder.type === 'bot') return [COMPUTER_NAME];
    // Those who were only challenged are named once it is known that they will not come.
    const isNamed = holder.type === 'person' || (holder.type === 'challenge' && isOver(game));
    return isNamed && holder.id !== notice.playerId ? [holder.name] : [];
  });
  return {
    ...notice,
    game: {
      id: game.id,
      kind: game.kind,
      title: game.rules.title,
      opponents,
      deadline: earliest(seats.map((seat) => game.seats[seat]?.deadline)),
      result: resultOf(game, seats),
      reason: game.ending?.reason,
    },
  };
}
