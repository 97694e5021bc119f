import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Opponent } from '../../../shared/api/routes/games.ts';
import { keyOption, type KeyFlag } from '../../arguments/flags.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { usageError } from '../../errors.ts';
import { houseRulesOf } from '../../games/kinds.ts';
import { optionsFrom, withRuleFlags } from '../../games/rule-flags.ts';
import { invitationOf, paragraphs } from '../../games/show.ts';
import { playersOf, statusOf } from '../../games/status.ts';
import type { RuleFlags } from '../../games/terminal-view.ts';
import { signedIn } from '../../session/session.ts';
import { parseSeconds } from '../../terminal/durations.ts';

export interface NewGameFlags extends KeyFlag, RuleFlags {
  rated?: boolean;
  clock?: number | 'none';
  total?: number;
  onTimeout?: 'claim' | 'forfeit';
  holidays?: boolean;
}

interface Flags extends NewGameFlags {
  vs?: Opponent[];
  bot?: Opponent[];
  alone?: boolean;
}

export const withSetUpFlags = (command: Command) =>
  withRuleFlags(command.option('-k, --kind <kind>', 'which game (default: lawns)'))
    .option('--clock <time>', 'the time for a turn, such as 12h or 3d, or none', parseClock)
    .option('--total <time>', "each player's time for the whole game, such as 7d", parseSeconds)
    .option('--no-holidays', 'let no holiday pause the clock')
    .addOption(
      new Option('--on-timeout <what>', 'what follows when it runs out').choices([
        'claim',
        'forfeit',
      ]),
    )
    .option('--rated', "let the result move both players' ratings")
    .addOption(keyOption());

export const newGame: DefineCommand = (program, act) =>
  withSetUpFlags(program.command('new'))
    .description('start a game')
    .option(
      '--vs <opponent>',
      'invite (the default), anyone, me, bot:LEVEL or player:ID',
      addOpponent,
    )
    .option('--bot <level>', 'short for --vs bot:LEVEL', (level, others?: Opponent[]) =>
      addOpponent(`bot:${level}`, others),
    )
    .addOption(
      new Option('--alone', 'with no opponent, in a game that allows it').conflicts(['vs', 'bot']),
    )
    .addHelpText(
      'after',
      examples({
        new: 'get an invitation to send to a friend',
        'new --bot easy --option first=0': 'play the computer, and shoot first',
        'new --race': 'a whole game in two visits each: one to place, and one to shoot',
        'new --preset salvo --size 12': 'five lawns that may touch, and salvos, on a larger yard',
        'new --kind shapes --alone': 'play a game by yourself',
        'new --vs anyone --clock 12h --on-timeout forfeit': 'play whoever comes, briskly',
        'new --clock 2d --total 7d --on-timeout forfeit --no-holidays': 'be done in two weeks',
      }),
    )
    .action(act(createGame));

function createGame(context: Context, { vs = [], bot = [], alone, ...flags }: Flags) {
  const named = [...vs, ...bot];
  return startGame(context, alone || named.length > 0 ? named : undefined, flags);
}

export async function startGame(
  context: Context,
  opponents: Opponent[] | undefined,
  flags: NewGameFlags,
) {
  const { kind, rated, idempotencyKey } = flags;
  const body = { kind, options: optionsFrom(flags), opponents, clock: clockOf(flags), rated };
  const { client } = await signedIn(context);
  context.out.print(await client.createGame(body, { idempotencyKey }), (game) =>
    paragraphs(
      `Started game ${game.id} ${playersOf(game)}.\n${statusOf(game)}`,
      houseRulesOf(game)?.description,
      invitationOf(game),
      `Play it with: lawns play ${game.id}`,
    ),
  );
}

function clockOf({ clock, total, onTimeout, holidays = true }: NewGameFlags) {
  if (typeof clock === 'number') {
    return {
      secondsPerTurn: Math.round(clock),
      secondsPerGame: total && Math.round(total),
      onTimeout,
      holidays: holidays ? undefined : false,
    };
  }
  const flag =
    (onTimeout && '--on-timeout') ?? (total && '--total') ?? (!holidays && '--no-holidays');
  if (flag) throw usageError(`${flag} needs a time, such as --clock 3d.`);
  return clock === 'none' ? null : undefined;
}

const parseClock = (text: string) => (/^(none|off)$/i.test(text) ? 'none' : parseSeconds(text));

function addOpponent(text: string, others: Opponent[] = []): Opponent[] {
  const [, word = '', value] = /^(\w+)(?:[:=](.+))?$/.exec(text.trim()) ?? [];
  const type = word.toLowerCase();
  if (type === 'bot' && value) return [...others, { type, level: value.toLowerCase() }];
  if (type === 'player' && value) return [...others, { type, id: value }];
  if ((type === 'invite' || type === 'anyone' || type === 'me') && !value) {
    return [...others, { type }];
  }
  throw new InvalidArgumentError('Write invite, anyone, me, bot:LEVEL or player:ID.');
}
