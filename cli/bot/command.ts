import { Option } from 'commander';
import { examples, type Context, type DefineCommand } from '../command.ts';
import { parseSeconds } from '../terminal/durations.ts';
import type { BotFlags } from './bot.ts';

const addWords = (text: string, others: string[] = []) => [
  ...others,
  ...text.split(',').map((word) => word.trim().toLowerCase()),
];

export const bot: DefineCommand = (program, act) =>
  program
    .command('bot')
    .description('play all your games with a strategy written in any language')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'reads a line of JSON for each turn, and prints a move as one')
    .option('--once', 'play what is waiting, then exit')
    .option('--accept', 'also accept challenges and rematches, or decline them with a reason')
    .addOption(
      new Option('--lobby', 'as --accept, and mark this player as a bot, for the lobby').implies({
        accept: true,
      }),
    )
    .option('--kinds <list>', 'the games that it plays (default: found by trying it)', addWords)
    .option('--rules <list>', 'the house rules that it knows, as in quick,classic', addWords)
    .addOption(new Option('--any-rules', 'it knows all house rules').conflicts('rules'))
    .option('--min-clock <time>', 'decline less time than this for a turn', parseSeconds)
    .option('--max-clock <time>', 'decline more time than this, or no clock', parseSeconds)
    .option('--min-total <time>', 'decline a total for the game below this', parseSeconds)
    .option('--needs-holidays', 'decline clocks that forbid holidays')
    .addOption(new Option('--only <games>', 'decline the others').choices(['rated', 'unrated']))
    .option('--timeout <time>', 'how long the strategy may think about a move', parseSeconds, 10)
    .addHelpText(
      'after',
      examples({
        'bot -- python3 examples/strategy.py': 'keep playing until Ctrl-C',
        'bot --lobby --any-rules -- python3 examples/strategy.py': 'take on all comers',
        'bot --once --accept --kinds lawns --min-clock 1h -- ./strategy': 'for cron',
      }),
    )
    .action(
      act(async (context: Context, command: string[], flags: BotFlags) => {
        const { runBot } = await import('./bot.ts');
        await runBot(context, command, flags);
      }),
    );
