import { range } from '../../../../shared/engine/core/lists.ts';
import { UNKNOWN_YARD } from '../../../../shared/games/lawns/state.ts';
import { SIZE } from '../../../../shared/games/lawns/yard/cell.ts';
import { cellsOf, lawnNamed } from '../../../../shared/games/lawns/yard/lawn.ts';
import { MARK, withMark } from '../../../../shared/games/lawns/yard/marks.ts';
import { examples, type Context, type DefineCommand } from '../../../command.ts';
import { usageError } from '../../../errors.ts';
import { drawGrid } from '../draw.ts';
import { readYard } from '../read-yard.ts';

export const check: DefineCommand = (program, act) =>
  program
    .command('check')
    .description('read a yard file and draw it, or list its faults, with no server')
    .argument('[yard...]', 'a yard file, or the lawns themselves (default: standard input)')
    .addHelpText('after', examples({ 'check yard.csv': "see how a spreadsheet's grid is read" }))
    .action(act(checkYard));

async function checkYard({ terminal, out }: Context, words: string[]) {
  if (words.length === 0 && terminal.stdin.isTTY) throw usageError('Name a yard file.');
  const lawns = await readYard(words, terminal);
  const marks = withMark(UNKNOWN_YARD, lawns.map(lawnNamed).flatMap(cellsOf), MARK.lawn);
  const grid = range(SIZE).map((row) => marks.slice(row * SIZE, (row + 1) * SIZE));
  out.print({ lawns, grid }, (_, { colors }) =>
    [...drawGrid(grid, colors), '', lawns.join(' ')].join('\n'),
  );
}
