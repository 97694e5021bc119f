import { isMyTurn, type Game, type Move } from '../../../shared/api/client/index.ts';
import { opponentOf } from '../../../shared/games/lawns/state.ts';
import { variantOf } from '../../../shared/games/lawns/variant.ts';
import { cellName, parseCell } from '../../../shared/games/lawns/yard/cell.ts';
import { MARK, marksOf } from '../../../shared/games/lawns/yard/marks.ts';
import { CliError, orThrow, usageError } from '../../errors.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { readCells } from './read-cells.ts';
import { readYard } from './read-yard.ts';

/** What the viewer knows of the yard that they fire at. */
export const targetOf = ({ view, you }: Game<'lawns'>) =>
  marksOf(view.yards[opponentOf(you ?? 0)] ?? { grid: [] });

export function hint(game: Game<'lawns'>): string {
  if (game.view.phase === 'placing') return "random, a yard file's name, or ten lawns (A1-D1 F5 …)";
  return isMyTurn(game)
    ? 'a cell (B7), or plan and some cells'
    : 'plan and some cells (plan B7 E2)';
}

export async function readMove(
  line: string,
  game: Game<'lawns'>,
  terminal: Terminal,
): Promise<Move<'lawns'>> {
  const [, planned] = /^plan\b(.*)/is.exec(line) ?? [];
  if (planned !== undefined) {
    const cells = planned.replace(/(--)?finish/i, '');
    return { type: 'plan', cells: readCells(cells), finish: cells !== planned };
  }
  const rest = line.replace(/^(place|fire)\s+/i, '');
  if (game.view.phase !== 'placing') return shotAt(rest, game);
  if (/^(--)?r(andom)?$/i.test(rest)) return { type: 'place', random: true };
  if (rest === '-') throw usageError(`Type ${hint(game)}.`);
  return { type: 'place', lawns: await readYard([rest], terminal) };
}

function shotAt(text: string, game: Game<'lawns'>): Move<'lawns'> {
  const insists = text.endsWith('!');
  const cell = orThrow(parseCell(insists ? text.slice(0, -1) : text, variantOf(game.options)));
  const name = cellName(cell);
  if (insists || targetOf(game)[cell] !== MARK.empty) return { type: 'fire', cell: name };
  const detail = `${name} is surely empty, beside an eaten lawn. Type ${name}! to fire anyway.`;
  throw new CliError('refused', 'surely-empty', detail);
}
