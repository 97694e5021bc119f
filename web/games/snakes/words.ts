import type { Game, GameEvent } from '../../../shared/api/client/index.ts';
import { isLifeEvent } from '../../../shared/engine/core/position.ts';
import { eventInWords } from '../../../shared/games/snakes/words.ts';
import { message } from '../../../shared/messages/message.ts';
import { t } from '../../language/t.ts';
import { actor } from '../../play/words/names.ts';
import type { Narration } from '../types.ts';
import { isStep, journeyOf } from './piece-path.ts';

type SnakesGame = Game<'snakes'>;

const SOUNDS = { began: 'honk', threw: 'thud', climbed: 'honk', slid: 'sigh' } as const;
const BREATH_MS = 150;

export function narrate(event: GameEvent<'snakes'>, game: SnakesGame): Narration | null {
  if (isLifeEvent(event) || event.type === 'retired') return null;
  const line = eventInWords(event, (seat) => actor(game, seat));
  if (!line) return null;
  const text = t(line);
  if (!isStep(event)) return { text, sound: SOUNDS[event.type] };
  const { delay, duration } = journeyOf(event);
  return { text, sound: SOUNDS[event.type], pauseMs: delay + duration + BREATH_MS };
}

/** A throw, with the snake or ladder that it led to if that is the `next` event. */
export function throwInWords(
  threw: GameEvent<'snakes'>,
  next: GameEvent<'snakes'> | undefined,
  game: SnakesGame,
): string {
  const events = next?.type === 'climbed' || next?.type === 'slid' ? [threw, next] : [threw];
  return events.map((event) => narrate(event, game)?.text).join(' ');
}

export function headline(game: SnakesGame): string | null {
  const { view, you, waitingFor } = game;
  const isBonus = view.again && you !== null && waitingFor.includes(you);
  return isBonus ? t('snakes.bonusGo', actor(game, you)) : null;
}

export function recap(events: GameEvent<'snakes'>[], game: SnakesGame): string | null {
  const deeds = game.seats.flatMap((_, seat) => {
    const steps = events.filter(isStep).filter((step) => step.seat === seat);
    const [from, to] = [steps[0]?.from, steps.at(-1)?.to];
    return to === undefined || from === to
      ? []
      : message('snakes.recap', { ...actor(game, seat), to });
  });
  return deeds.length > 0 ? `${t(deeds)}.` : null;
}

export function ending(game: SnakesGame): string | null {
  const [winner = 0] = game.winners;
  return game.ending?.reason === 'reached-goal' ? t('snakes.ending', actor(game, winner)) : null;
}
