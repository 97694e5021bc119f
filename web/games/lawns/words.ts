import type { Game, GameEvent, Move } from '../../../shared/api/client/index.ts';
import { randomFrom } from '../../../shared/engine/core/random.ts';
import { opponentOf } from '../../../shared/games/lawns/state.ts';
import type { Shot } from '../../../shared/games/lawns/types.ts';
import { MARK } from '../../../shared/games/lawns/yard/marks.ts';
import { counted, inWords } from '../../../shared/messages/english.ts';
import { isYou, seatName, who, whose } from '../../play/words/names.ts';
import type { Narration } from '../types.ts';

type LawnsGame = Game<'lawns'>;

export const RESULTS = {
  missed: { word: 'Missed', sound: 'thud' },
  bite: { word: 'Bite', sound: 'chomp' },
  ate: { word: 'Ate', sound: 'feast' },
} as const;

const isPlanned = ({ seat, cell }: Shot, { you, view }: LawnsGame) =>
  seat === you && !!view.firedByPlan?.includes(cell);

export function narrate(event: GameEvent<'lawns'>, game: LawnsGame): Narration | null {
  switch (event.type) {
    case 'placed':
      return { text: `${who(game, event.seat)} placed ten lawns.` };
    case 'began':
      return { text: `${who(game, event.first)} got the first shot.`, sound: 'honk' };
    case 'shot': {
      const { word, sound } = RESULTS[event.result];
      const shooter = isPlanned(event, game)
        ? `${whose(game, event.seat)} plan`
        : who(game, event.seat);
      const text = `${shooter} fired at ${event.cell}: ${word}.`;
      return { text, sound, pauseMs: 650 };
    }
    default:
      return null;
  }
}

export const narrateInReview = (event: GameEvent<'lawns'>, game: LawnsGame) =>
  event.type === 'laid' ? `${whose(game, event.seat)} layout became final.` : null;

export function headline({ view, you, status }: LawnsGame): string | null {
  const mustPlace = view.phase === 'placing' && you !== null && !view.yards[you]?.lawns.length;
  return mustPlace && status !== 'cancelled' ? 'Place your lawns' : null;
}

export function recap(events: GameEvent<'lawns'>[], game: LawnsGame): string | null {
  const deeds = game.seats.flatMap((_, seat) => {
    const shots = events
      .filter((event) => event.type === 'shot')
      .filter((shot) => shot.seat === seat);
    if (shots.length === 0) return [];
    const eaten = shots.filter(({ result }) => result === 'ate').length;
    const you = shots.every((shot) => isPlanned(shot, game)) ? 'your plan' : 'you';
    const name = isYou(game, seat) ? you : seatName(game, seat);
    const meal = eaten > 0 ? ` (ate ${counted(eaten, 'lawn')})` : '';
    return [`${name} fired ${counted(shots.length, 'shot')}${meal}`];
  });
  return deeds.length > 0 ? `${inWords(deeds)}.` : null;
}

/** What the player's plan will do next, or why it has stopped. */
export function planInWords({ view, you }: LawnsGame): string | null {
  const { plan, firedByPlan = [], yards } = view;
  const target = yards[opponentOf(you ?? 0)];
  if (!plan) {
    const firedLast = firedByPlan.includes(target?.lastShots.at(-1) ?? '');
    return firedLast ? 'Your plan has no shots left.' : null;
  }
  if (plan.paused) return 'A Bite paused your plan.';
  const shots = counted(plan.cells.length, 'shot');
  const isFinishing = plan.finish && target?.grid.some((row) => row.includes(MARK.bitten));
  if (!isFinishing) return `${shots} planned.`;
  return `Your plan will eat the bitten lawn${plan.cells.length > 0 ? `, then fire ${shots}` : ''}.`;
}

export const whyNotSave = ({ view }: LawnsGame) =>
  view.phase === 'placing' ? 'A game can be saved once both yards are ready.' : null;

export function ending(game: LawnsGame): string | null {
  const [winner = 0] = game.winners;
  return game.ending?.reason === 'all-eaten' ? `${who(game, winner)} ate all ten lawns.` : null;
}

export const nameMove = (move: Move<'lawns'>) => (move.type === 'fire' ? move.cell : 'placing');

const words = new Uint32Array(1024);
let left = 0;

/**
 * Cryptographic, since a layout is a secret. Drawn in batches, since one layout takes thousands.
 */
export const chance = randomFrom(() => {
  if (left === 0) left = crypto.getRandomValues(words).length;
  return words[--left] ?? 0;
});
