import { checkVariant } from '../../../../shared/games/lawns/check-variant.ts';
import { variantOf } from '../../../../shared/games/lawns/variant.ts';
import { cellsOf, lawnNamed } from '../../../../shared/games/lawns/yard/lawn.ts';
import { gridOf, MARK, unknownYard, withMark } from '../../../../shared/games/lawns/yard/marks.ts';
import { parseOptions, rulesOption } from '../../../arguments/flags.ts';
import { examples, type Context, type DefineCommand } from '../../../command.ts';
import { orThrow, usageError } from '../../../errors.ts';
import { drawGrid } from '../draw.ts';
import { readYard } from '../read-yard.ts';
import { readHouseRules, withYardFlags, type HouseRuleFlags } from '../rule-flags.ts';

export const check: DefineCommand = (program, act) =>
  withYardFlags(program.command('check'))
    .description('read a yard file and draw it, or list its faults, with no server')
    .argument('[yard...]', 'a yard file, or the lawns themselves (default: standard input)')
    .addOption(rulesOption())
    .addHelpText(
      'after',
      examples({
        'check yard.csv': "see how a spreadsheet's grid is read",
        'check yard.txt --preset classic --size 12': 'under house rules',
      }),
    )
    .action(act(checkYard));

async function checkYard({ terminal, out }: Context, words: string[], flags: HouseRuleFlags) {
  if (words.length === 0 && terminal.stdin.isTTY) throw usageError('Name a yard file.');
  // Loaded late, because it brings zod along.
  const { options } = await import('../../../../shared/games/lawns/schemas.ts');
  const variant = variantOf(
    await parseOptions(options, { ...flags.option, ...readHouseRules(flags) }),
  );
  orThrow(checkVariant(variant));
  const lawns = await readYard(words, variant, terminal);
  const marks = withMark(unknownYard(variant), lawns.map(lawnNamed).flatMap(cellsOf), MARK.lawn);
  const grid = gridOf(marks, variant);
  out.print({ lawns, grid }, (_, { colors }) =>
    [...drawGrid(grid, colors), '', lawns.join(' ')].join('\n'),
  );
}
