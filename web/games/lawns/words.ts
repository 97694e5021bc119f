import type { Game, GameEvent, Move } from '../../../shared/api/client/index.ts';
import { counted } from '../../../shared/engine/counted.ts';
import { inWords } from '../../../shared/engine/lists.ts';
import { isYou, seatName, who } from '../../game/names.ts';
import type { Narration } from '../contract.ts';

type LawnsGame = Game<'lawns'>;

export const RESULTS = {
  missed: { word: 'Missed', sound: 'thud' },
  bite: { word: 'Bite', sound: 'chomp' },
  ate: { word: 'Ate', sound: 'feast' },
} as const;

export function narrate(event: GameEvent<'lawns'>, game: LawnsGame): Narration | null {
  switch (event.type) {
    case 'placed':
      return { text: `${who(game, event.seat)} placed ten lawns.` };
    case 'began':
      return { text: `${who(game, event.first)} got the first shot.`, sound: 'honk' };
    case 'shot': {
      const { word, sound } = RESULTS[event.result];
      const text = `${who(game, event.seat)} fired at ${event.cell}: ${word}.`;
      return { text, sound, pauseMs: 650 };
    }
    default:
      return null;
  }
}

export function headline({ view, you, status }: LawnsGame): string | null {
  const mustPlace = view.phase === 'placing' && you !== null && !view.yards[you]?.lawns.length;
  return mustPlace && status !== 'cancelled' ? 'Place your lawns' : null;
}

export function recap(events: GameEvent<'lawns'>[], game: LawnsGame): string | null {
  const deeds = game.seats.flatMap((_, seat) => {
    const results = events.flatMap((event) =>
      event.type === 'shot' && event.seat === seat ? [event.result] : [],
    );
    if (results.length === 0) return [];
    const eaten = results.filter((result) => result === 'ate').length;
    const name = isYou(game, seat) ? 'you' : seatName(game, seat);
    const meal = eaten > 0 ? ` (ate ${counted(eaten, 'lawn')})` : '';
    return [`${name} fired ${counted(results.length, 'shot')}${meal}`];
  });
  return deeds.length > 0 ? `${inWords(deeds)}.` : null;
}

export function ending(game: LawnsGame): string | null {
  const [winner = 0] = game.winners;
  return game.ending?.reason === 'all-eaten' ? `${who(game, winner)} ate all ten lawns.` : null;
}

export const nameMove = (move: Move<'lawns'>) => (move.type === 'fire' ? move.cell : 'placing');
