import type { Game, Move } from '../../shared/api/game.ts';
import { notYourTurn } from '../../shared/engine/core/refusal.ts';
import { quote } from '../../shared/text/quote.ts';
import { badMove, messageOf, orThrow } from '../errors.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { terminalViewOf } from './kinds.ts';

/** A move as typed: JSON, the number of a listed move, or the words of the game's own kind. */
export async function readMove(typed: string, game: Game, terminal: Terminal): Promise<Move> {
  const line = typed.trim();
  if (line.startsWith('{')) return parseJsonMove(line);
  if (game.moves && /^\d+\.?$/.test(line)) return listedMove(game.moves, Number(line));
  const move = await terminalViewOf(game).readMove?.(line, game, terminal);
  if (move) return move;
  throw badMove(`${quote(line)} is not a move. Give the number of a listed move, or JSON.`);
}

function listedMove(moves: Move[], number: number): Move {
  if (moves.length === 0) return orThrow<Move>(notYourTurn());
  const move = moves[number - 1];
  if (move) return move;
  throw badMove(`There is no move ${number}. The list runs from 1 to ${moves.length}.`);
}

function parseJsonMove(line: string): Move {
  try {
    return JSON.parse(line) as Move;
  } catch (error) {
    throw badMove(
      `The move is not JSON (${messageOf(error)}). In a shell, put it in single quotes.`,
    );
  }
}
