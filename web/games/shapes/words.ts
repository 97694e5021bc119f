import type { Game, GameEvent } from '../../../shared/api/client/index.ts';
import { slotName } from '../../../shared/games/shapes/figures.ts';
import { t } from '../../language/t.ts';
import { actor, isYou, seatName } from '../../play/words/names.ts';
import type { Narration } from '../types.ts';

type ShapesGame = Game<'shapes'>;

export function narrate(event: GameEvent<'shapes'>, game: ShapesGame): Narration | null {
  switch (event.type) {
    case 'picked': {
      const text = t('shapes.log.picked', { ...actor(game, event.seat), score: event.score });
      return { text, sound: 'chomp' };
    }
    case 'hinted':
      return { text: t('shapes.log.hinted', actor(game, event.seat)) };
    case 'missed': {
      const slots = { slot: slotName(event.slot), newest: slotName(event.newest) };
      return {
        text: t('shapes.log.missed', { ...actor(game, event.seat), ...slots }),
        sound: 'thud',
      };
    }
    case 'cleared':
      return { text: t('shapes.log.cleared', { level: event.level }), sound: 'feast' };
    case 'finished':
      return event.seat === game.you
        ? null
        : { text: t('shapes.log.finished', actor(game, event.seat)) };
    default:
      return null;
  }
}

export const headline = ({ you, waitingFor }: ShapesGame) =>
  you !== null && waitingFor.includes(you) ? t('shapes.headline') : null;

export function ending(game: ShapesGame): string | null {
  const { winners, view } = game;
  const run = view.runs[winners[0] ?? 0];
  const score = run?.score ?? 0;
  switch (game.ending?.reason) {
    case 'all-cleared':
      return t('shapes.ending.allCleared', { score });
    case 'wrong-pick':
      return t('shapes.ending.wrongPick', { level: run?.field?.level ?? 1, score });
    case 'highest-score': {
      if (winners.length < 2)
        return t('shapes.ending.won', { ...actor(game, winners[0] ?? 0), score });
      const names = winners
        .filter((seat) => !isYou(game, seat))
        .map((seat) => seatName(game, seat));
      const you = names.length < winners.length;
      return t('shapes.ending.shared', { you, names, others: names.length, score });
    }
    default:
      return null;
  }
}
