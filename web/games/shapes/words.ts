import type { Game, GameEvent } from '../../../shared/api/client/index.ts';
import { slotName } from '../../../shared/games/shapes/figures.ts';
import { counted, inWords } from '../../../shared/messages/english.ts';
import { isYou, who, whose, youFirst } from '../../play/words/names.ts';
import type { Narration } from '../types.ts';

type ShapesGame = Game<'shapes'>;

export function narrate(event: GameEvent<'shapes'>, game: ShapesGame): Narration | null {
  switch (event.type) {
    case 'picked': {
      const points = counted(event.score, 'point');
      const text = isYou(game, event.seat)
        ? `Right! ${points} so far.`
        : `${who(game, event.seat)} picked the right one, and has ${points}.`;
      return { text, sound: 'chomp' };
    }
    case 'hinted':
      return { text: `${who(game, event.seat)} took a hint, so this pick scores no point.` };
    case 'missed': {
      const text = isYou(game, event.seat)
        ? `Not that one. The newest was at ${slotName(event.newest)}.`
        : `${who(game, event.seat)} picked ${slotName(event.slot)}, but the newest was at ${slotName(event.newest)}.`;
      return { text, sound: 'thud' };
    }
    case 'cleared':
      return { text: `Level ${event.level} cleared.`, sound: 'feast' };
    case 'finished':
      return event.seat === game.you ? null : { text: `${whose(game, event.seat)} run has ended.` };
    default:
      return null;
  }
}

export const headline = ({ you, waitingFor }: ShapesGame) =>
  you !== null && waitingFor.includes(you) ? 'Which one is new?' : null;

export function ending(game: ShapesGame): string | null {
  const { winners, view } = game;
  const run = view.runs[winners[0] ?? 0];
  const points = counted(run?.score ?? 0, 'point');
  switch (game.ending?.reason) {
    case 'all-cleared':
      return `Every level cleared, for ${points}.`;
    case 'wrong-pick':
      return `A wrong pick on level ${run?.field?.level}, after ${points}.`;
    case 'highest-score': {
      const names = inWords(youFirst(winners, game.you).map((seat) => who(game, seat)));
      return `${names} ${winners.length > 1 ? 'share the win with' : 'scored'} ${points}.`;
    }
    default:
      return null;
  }
}
