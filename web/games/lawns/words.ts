import type { Game, GameEvent, Move } from '../../../shared/api/client/index.ts';
import { randomFrom } from '../../../shared/engine/core/random.ts';
import { opponentOf } from '../../../shared/games/lawns/state.ts';
import type { Shot } from '../../../shared/games/lawns/types.ts';
import { variantOf } from '../../../shared/games/lawns/variant.ts';
import { MARK } from '../../../shared/games/lawns/yard/marks.ts';
import { message } from '../../../shared/messages/message.ts';
import { t } from '../../language/t.ts';
import { actor } from '../../play/words/names.ts';
import type { Narration } from '../types.ts';

type LawnsGame = Game<'lawns'>;

const SOUNDS = { missed: 'thud', bite: 'chomp', ate: 'feast' } as const;

/** A salvo each way, with room for the largest. */
const EVENTS_IN_TWO_SALVOS = 32;

const lawnsIn = ({ options }: LawnsGame) => variantOf(options).lawns.length;

const isRacing = ({ options, view, waitingFor, you }: LawnsGame) =>
  options.pace === 'race' && view.phase === 'shooting' && waitingFor.includes(you ?? -1);

const turnsHad = ({ view }: LawnsGame, seat: number) => view.yards[opponentOf(seat)]?.turns ?? 0;

/** A race has many shots to watch, and those of a rival who is behind must not hold a runner up. */
function pauseAfter({ seat }: Shot, game: LawnsGame) {
  if (game.options.pace !== 'race' || seat === game.you) return 650;
  return isRacing(game) && turnsHad(game, opponentOf(seat)) > turnsHad(game, seat) + 1 ? 0 : 400;
}

export const longestRun = ({ options }: LawnsGame) =>
  options.pace === 'race' ? Infinity : options.turn === 'salvo' ? EVENTS_IN_TWO_SALVOS : null;

/** A runner has seen their own run, even on another device, but not what the rival did after it. */
export const seenAnywhere = ({ options, you }: LawnsGame, events: GameEvent<'lawns'>[]) =>
  options.pace === 'race'
    ? events.findLast((event) => event.type === 'shot' && event.seat === you)?.number
    : undefined;

const isPlanned = ({ seat, cell }: Shot, { you, view }: LawnsGame) =>
  seat === you && !!view.firedByPlan?.includes(cell);

export function narrate(event: GameEvent<'lawns'>, game: LawnsGame): Narration | null {
  switch (event.type) {
    case 'placed':
      return {
        text: t('lawns.log.placed', { ...actor(game, event.seat), count: lawnsIn(game) }),
      };
    case 'began':
      return { text: t('lawns.log.began', actor(game, event.first)), sound: 'honk' };
    case 'shot': {
      const { seat, cell, result } = event;
      const text = t(isPlanned(event, game) ? 'lawns.log.plannedShot' : 'lawns.log.shot', {
        ...actor(game, seat),
        cell,
        result: message(`lawns.results.${result}`),
      });
      return { text, sound: SOUNDS[result], pauseMs: pauseAfter(event, game) };
    }
    default:
      return null;
  }
}

export const narrateInReview = (event: GameEvent<'lawns'>, game: LawnsGame) =>
  event.type === 'laid' ? t('lawns.log.laid', actor(game, event.seat)) : null;

export function headline(game: LawnsGame): string | null {
  const { view, you, status } = game;
  if (you !== null && isRacing(game)) {
    return t('lawns.firing.racing', { ...actor(game, you), turn: turnsHad(game, you) + 1 });
  }
  const mustPlace = view.phase === 'placing' && you !== null && !view.yards[you]?.lawns.length;
  return mustPlace && status !== 'cancelled' ? t('lawns.placing.headline') : null;
}

export function recap(events: GameEvent<'lawns'>[], game: LawnsGame): string | null {
  const deeds = game.seats.flatMap((_, seat) => {
    const shots = events
      .filter((event) => event.type === 'shot')
      .filter((shot) => shot.seat === seat);
    if (shots.length === 0) return [];
    const eaten = shots.filter(({ result }) => result === 'ate').length;
    const { you, name } = actor(game, seat);
    const own = shots.every((shot) => isPlanned(shot, game)) ? 'plan' : 'you';
    return [message(`lawns.recap.${you ? own : 'other'}`, { name, count: shots.length, eaten })];
  });
  return deeds.length > 0 ? t({ sentences: deeds }) : null;
}

/** What the player's plan will do next, or why it has stopped. */
export function planInWords({ view, you }: LawnsGame): string | null {
  const { plan, firedByPlan = [], yards } = view;
  const target = yards[opponentOf(you ?? 0)];
  if (!plan) {
    const firedLast = firedByPlan.includes(target?.lastShots.at(-1) ?? '');
    return firedLast ? t('lawns.plan.spent') : null;
  }
  if (plan.paused) return t('lawns.plan.paused');
  const count = plan.cells.length;
  const isFinishing = plan.finish && target?.grid.some((row) => row.includes(MARK.bitten));
  return t(isFinishing ? 'lawns.plan.finishing' : 'lawns.plan.waiting', { count });
}

export const whyNotSave = ({ view }: LawnsGame) =>
  view.phase === 'placing' ? t('lawns.cannotSave') : null;

export function ending(game: LawnsGame): string | null {
  const [winner = 0] = game.winners;
  return game.ending?.reason === 'all-eaten'
    ? t('lawns.allEaten', { ...actor(game, winner), count: lawnsIn(game) })
    : null;
}

export const nameMove = (move: Move<'lawns'>) =>
  move.type === 'fire'
    ? move.cell
    : move.type === 'salvo'
      ? t(move.cells)
      : t('lawns.placing.move');

const words = new Uint32Array(1024);
let left = 0;

/**
 * Cryptographic, since a layout is a secret. Drawn in batches, since one layout takes thousands.
 */
export const chance = randomFrom(() => {
  if (left === 0) left = crypto.getRandomValues(words).length;
  return words[--left] ?? 0;
});
