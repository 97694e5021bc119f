import type { Game, Move } from '../../shared/api/game.ts';
import { terminalViewOf } from '../games/kinds.ts';
import { plainMove } from '../games/plain.ts';
import { nameOf } from '../games/seats.ts';
import { percent } from '../terminal/english.ts';

/** A kind that lists no moves has no names for them, so one is given as it would be typed. */
export function nameMove(move: Move, game: Game): string {
  const words: unknown[] = Object.values(move).flat();
  const isTypable = words.every((word) => typeof word === 'string');
  return (
    terminalViewOf(game).nameMove?.(move, game) ?? (isTypable ? words.join(' ') : plainMove(move))
  );
}

export const showChances = (chances: number[], game: Game) =>
  chances.map((chance, seat) => `${nameOf(game, seat)} ${percent(chance)}`).join(', ');
