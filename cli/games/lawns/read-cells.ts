import { Refusal } from '../../../shared/engine/core/refusal.ts';
import type { Size } from '../../../shared/games/lawns/variant.ts';
import {
  cellName,
  LARGEST_YARD,
  parseCell,
  parsePoint,
} from '../../../shared/games/lawns/yard/cell.ts';
import { orThrow } from '../../errors.ts';

const isCell = (text: string) => !(parsePoint(text, LARGEST_YARD) instanceof Refusal);

/** `B7 c8,D9`, and also `B 7`, where a cell has been split in two. */
export function readCells(text: string, size: Size): string[] {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const cells: string[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const isHalf = !isCell(word) && isCell(`${word} ${words[0] ?? ''}`);
    cells.push(cellName(orThrow(parseCell(isHalf ? `${word} ${words.shift()}` : word, size))));
  }
  return cells;
}

/** Such as k317, which reads as a cell far off the yard, but is the beginning of a game's id. */
export const isLikeAnId = (word: string) => /^[a-z\d]*\d{3}[a-z\d]*$/.test(word);

export const startsWithCell = (word: string) =>
  !isLikeAnId(word) && isCell(word.split(/[\s,;]/)[0] ?? '');
