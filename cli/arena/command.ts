import type { Command } from 'commander';
import { DEFAULT_KIND } from '../../shared/games/kinds.ts';
import { parseWholeNumber } from '../arguments/flags.ts';
import { examples, type Context, type DefineCommand } from '../command.ts';
import { withRuleFlags } from '../games/rule-flags.ts';
import { parseSeconds } from '../terminal/durations.ts';
import type { ArenaFlags } from './arena.ts';

export const arena: DefineCommand = (program, act) =>
  withRuleFlags(program.command('arena'))
    .description('play computers and strategies against each other, with no server')
    .usage('[options] [contestants...] [-- <command...>]')
    .argument(
      '[contestants...]',
      "levels, or strategies' commands in quotes (default: every level)",
    )
    .option('-k, --kind <kind>', 'which game', DEFAULT_KIND)
    .option('-n, --games <number>', 'how many at each table', parseWholeNumber, 200)
    .option('--seed <number>', 'the same seed plays the same games', parseWholeNumber, 1)
    .option('--timeout <time>', 'how long a strategy may think about a move', parseSeconds, 10)
    .option('--save-losses <folder>', "save a strategy's lost games there, as records")
    .addHelpText(
      'after',
      examples({
        'arena hard expert --games 1000': 'compare two levels',
        'arena medium -- python3 examples/strategy.py': 'try a strategy written for `lawns bot`',
        'arena hard expert --preset classic': 'under house rules',
        'arena --kind mechs --option mechs=3': 'every level of another game',
        'arena "./old" "./new --bold" hard': 'each plays each',
      }),
    )
    .action(act(runArena));

async function runArena(context: Context, words: string[], flags: ArenaFlags, { parent }: Command) {
  // Commander drops the `--`, after which the words are all one command.
  const { rawArgs } = parent as Command & { rawArgs: string[] };
  const command = rawArgs.includes('--') ? rawArgs.slice(rawArgs.indexOf('--') + 1) : [];
  const named = words.slice(0, words.length - command.length);
  const { holdArena } = await import('./arena.ts');
  await holdArena(context, command.length > 1 ? [...named, command] : words, flags);
}
