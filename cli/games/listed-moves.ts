import type { Game, Move } from '../../shared/api/game.ts';
import { terminalViewOf } from './kinds.ts';
import { plainMove } from './plain.ts';

const numbered = (game: Game, move: Move, index: number) =>
  `${String(index + 1).padStart(3)}. ${terminalViewOf(game).nameMove?.(move, game) ?? plainMove(move)}`;

export const allMoves = (game: Game) =>
  (game.moves ?? []).map((move, index) => numbered(game, move, index)).join('\n');

/** The first of each group, under its number in the whole list, so that the board stays in sight. */
export function someMoves(game: Game): string {
  const { moves = [] } = game;
  const groups = moves.map((move, index) => terminalViewOf(game).groupOf?.(move) ?? index);
  const lines = moves.flatMap((move, index) => {
    const [first, ...others] = [...groups.keys()].filter((at) => groups[at] === groups[index]);
    const more = others.length > 0 ? ` (and ${others.length} more)` : '';
    return first === index ? numbered(game, move, index) + more : [];
  });
  if (lines.length < moves.length) {
    lines.push(
      `Type the others in the same words. \`lawns show --moves\` lists all ${moves.length}.`,
    );
  }
  return lines.join('\n');
}
