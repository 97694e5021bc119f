import { examples, type Context, type DefineCommand } from '../command.ts';
import { CliError } from '../errors.ts';
import { signedIn } from '../session/session.ts';
import { parseSeconds, timerMs } from '../terminal/durations.ts';
import { Bot, type BotSettings } from './bot.ts';
import { Strategy } from './strategy.ts';

interface Flags extends BotSettings {
  once?: boolean;
  timeout: number;
}

export const bot: DefineCommand = (program, act) =>
  program
    .command('bot')
    .description('play all your games with a strategy written in any language')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'reads a line of JSON for each turn, and prints a move as one')
    .option('--once', 'play what is waiting, then exit')
    .option('--accept', 'also accept challenges and rematches')
    .option('--any-rules', 'the strategy also plays Lawns under house rules, and races')
    .option('--timeout <time>', 'how long the strategy may think about a move', parseSeconds, 10)
    .addHelpText(
      'after',
      examples({
        'bot -- python3 examples/strategy.py': 'keep playing until Ctrl-C',
        'bot --accept --any-rules -- python3 examples/strategy.py': 'take on every challenge',
        'bot --once -- ./strategy': 'for cron: runs may overlap',
      }),
    )
    .action(act(runBot));

async function runBot(context: Context, command: string[], flags: Flags) {
  const { once, timeout, ...settings } = flags;
  const { terminal, out } = context;
  const { client } = await signedIn(context);
  const { env, stderr } = terminal;
  const strategy = new Strategy(command, { timeoutMs: timerMs(timeout), env, stderr });
  const stop = new AbortController();
  terminal.onStop(() => {
    stop.abort();
    void strategy.close();
  });

  const player = new Bot(client, strategy, out, stop.signal, settings);
  try {
    if (!once) return await player.keepPlaying();
    const { stuck } = await player.playWhatWaits();
    if (stuck.length === 0) return;
    const detail = `Still waiting for a move, with nothing forfeited: ${stuck.join(', ')}.`;
    throw new CliError('strategy', 'strategy-failed', detail, { games: stuck });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    await strategy.close();
  }
}
