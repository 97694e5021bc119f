import { GOOSE } from '../../../../shared/games/lawns/variant.ts';
import { cellsOf, lawnNamed } from '../../../../shared/games/lawns/yard/lawn.ts';
import { gridOf, MARK, unknownYard, withMark } from '../../../../shared/games/lawns/yard/marks.ts';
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
  const marks = withMark(unknownYard(GOOSE), lawns.map(lawnNamed).flatMap(cellsOf), MARK.lawn);
  const grid = gridOf(marks, GOOSE);
  out.print({ lawns, grid }, (_, { colors }) =>
    [...drawGrid(grid, colors), '', lawns.join(' ')].join('\n'),
  );
}
