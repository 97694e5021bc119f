import { isMyTurn, type Game, type Move } from '../../../shared/api/client/index.ts';
import { opponentOf } from '../../../shared/games/lawns/state.ts';
import { GOOSE, variantOf } from '../../../shared/games/lawns/variant.ts';
import { cellName, cellNamed, parseCell } from '../../../shared/games/lawns/yard/cell.ts';
import { lawnName } from '../../../shared/games/lawns/yard/lawn.ts';
import { cellsMarked, MARK, marksOf } from '../../../shared/games/lawns/yard/marks.ts';
import { CliError, orThrow, usageError } from '../../errors.ts';
import { counted } from '../../terminal/english.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { readCells } from './read-cells.ts';
import { readYard } from './read-yard.ts';

/** What the viewer knows of the yard that they fire at. */
export const targetOf = ({ view, you }: Game<'lawns'>) =>
  marksOf(view.yards[opponentOf(you ?? 0)] ?? { grid: [] });

export function hint(game: Game<'lawns'>): string {
  const { lawns, height } = variantOf(game.options);
  if (game.view.phase === 'placing') {
    const all = lawns.length === GOOSE.lawns.length ? 'ten lawns' : counted(lawns.length, 'lawn');
    const longest = lawnName({ column: 0, row: 0, length: Math.max(...lawns), down: false });
    const example = lawns.slice(1).includes(1) ? `${longest} F5` : longest;
    return `random, a yard file's name, or ${all} (${example} …)`;
  }
  const cell = `B${Math.min(7, height)}`;
  if (!isMyTurn(game)) return `plan and some cells (plan ${cell} E2)`;
  const { salvo = 1 } = game.view.yards[opponentOf(game.you ?? 0)] ?? {};
  const shots = salvo > 1 ? `${salvo} cells (${cell} E2 …)` : `a cell (${cell})`;
  return `${shots}, or plan and some cells`;
}

export async function readMove(
  line: string,
  game: Game<'lawns'>,
  terminal: Terminal,
): Promise<Move<'lawns'>> {
  const variant = variantOf(game.options);
  const [, planned] = /^plan\b(.*)/is.exec(line) ?? [];
  if (planned !== undefined) {
    const cells = planned.replace(/(--)?finish/i, '');
    return { type: 'plan', cells: readCells(cells, variant), finish: cells !== planned };
  }
  const rest = line.replace(/^(place|fire|salvo)\s+/i, '');
  if (game.view.phase !== 'placing') {
    return variant.turn === 'salvo' ? salvoAt(rest, game) : shotAt(rest, game);
  }
  if (/^(--)?r(andom)?$/i.test(rest)) return { type: 'place', random: true };
  if (rest === '-') throw usageError(`Type ${hint(game)}.`);
  return { type: 'place', lawns: await readYard([rest], variant, terminal) };
}

function shotAt(text: string, game: Game<'lawns'>): Move<'lawns'> {
  const insists = text.endsWith('!');
  const cell = orThrow(parseCell(insists ? text.slice(0, -1) : text, variantOf(game.options)));
  const name = cellName(cell);
  if (insists || targetOf(game)[cell] !== MARK.empty) return { type: 'fire', cell: name };
  throw surelyEmpty(name);
}

function salvoAt(text: string, game: Game<'lawns'>): Move<'lawns'> {
  const cells = readCells(text.replaceAll('!', ' '), variantOf(game.options));
  const marks = targetOf(game);
  const wasted = cells.find((name) => marks[cellNamed(name)] === MARK.empty);
  // A salvo must be whole, so the last ones may have to take shaded cells.
  const hasChoice = cellsMarked(marks, MARK.unknown).length >= cells.length;
  if (wasted && hasChoice && !text.includes('!')) throw surelyEmpty(wasted);
  return { type: 'salvo', cells };
}

function surelyEmpty(name: string): CliError {
  const detail = `${name} is surely empty, beside an eaten lawn. Type ${name}! to fire anyway.`;
  return new CliError('refused', 'surely-empty', detail);
}
