import { writeFile } from 'node:fs/promises';
import { Option } from 'commander';
import { allLeagues } from '../../../shared/api/client/pages.ts';
import { standingsCsv } from '../../../shared/leagues/csv.ts';
import { FORMATS, type Format } from '../../../shared/leagues/league.ts';
import { DEFAULT_LEAGUE_CLOCK } from '../../../shared/leagues/schedule.ts';
import { isOver } from '../../../shared/engine/core/position.ts';
import { keyOption, type KeyFlag } from '../../arguments/flags.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { optionsFrom, withRuleFlags } from '../../games/rule-flags.ts';
import { paragraphs } from '../../games/show.ts';
import type { RuleFlags } from '../../games/terminal-view.ts';
import { withNewcomerFlags } from '../../session/newcomer.ts';
import { signedIn } from '../../session/session.ts';
import { parseSeconds } from '../../terminal/durations.ts';
import { fileError } from '../../terminal/input.ts';
import { chatCommands } from './chat.ts';
import { drawLeague, gamesOf, headingOf, invitationOf, leagueList } from './draw.ts';
import { joinLeague } from './join.ts';
import { askFirst, organiserCommands, yesOption, type YesFlag } from './organise.ts';
import {
  ANY,
  currentLeagues,
  leagueArgument,
  nameIn,
  pickLeague,
  type Fit,
} from './pick-league.ts';

interface NewFlags extends KeyFlag, RuleFlags {
  format?: Format;
  clock?: number;
  total?: number;
  rated?: boolean;
  playing: boolean;
}

const PLAYING: Fit = {
  what: 'unfinished league that you play in',
  test: (league) => league.you.playing && !isOver(league),
};

export const league: DefineCommand = (program, act) => {
  const command = program
    .command('league')
    .description('organise a league, play in one, or follow it')
    .addHelpText(
      'after',
      examples({
        'league new Office league': 'get one link to send to everyone',
        'league new The cup --format knockout --kind mechs --clock 1d --total 3d': 'a brisk cup',
        'league start': 'make the games, once everyone has joined',
        'league show': 'the table or the bracket, and who is holding things up',
        'league replay Ann Bob': 'void their game, and make a new one',
        'league chat set https://hooks.slack.com/services/…': "post results to the team's chat",
      }),
    );
  command
    .command('list', { isDefault: true })
    .description('list your unfinished leagues, and those that have just ended')
    .option('-a, --all', 'older ones too')
    .action(act(list));
  withRuleFlags(command.command('new').option('-k, --kind <kind>', 'which game (default: lawns)'))
    .description('set up a league, and get its invitation')
    .argument('<name...>', 'what to call it')
    .addOption(new Option('--format <format>', '(default: round-robin)').choices(FORMATS))
    .option('--clock <time>', 'the time for a turn, or a run in a race (default: 3d)', parseSeconds)
    .option('--total <time>', "each player's time for a whole game (default: 7d)", parseSeconds)
    .option('--rated', "let the results move the players' ratings")
    .option('--no-playing', 'organise it without playing')
    .addOption(keyOption())
    .action(act(create));
  withNewcomerFlags(command.command('join'))
    .description('join a league, becoming a player first if you are new')
    .argument('<link>', 'its invitation')
    .action(act(joinLeague));
  command
    .command('show')
    .description('draw the table or the bracket, and say who is awaited')
    .addArgument(leagueArgument())
    .option('--games', 'list its games instead, with their ids for `lawns show`')
    .action(act(show));
  command
    .command('csv')
    .description('print the standings for a spreadsheet')
    .addArgument(leagueArgument())
    .option('-o, --output <file>', 'write them to this file')
    .action(act(csv));
  command
    .command('withdraw')
    .description('leave a league, which forfeits your open games')
    .addArgument(leagueArgument())
    .addOption(yesOption())
    .action(act(withdraw));
  organiserCommands(command, act);
  chatCommands(command, act);
};

async function list(context: Context, { all }: { all?: boolean }) {
  const { client } = await signedIn(context);
  context.out.print(
    { leagues: await (all ? allLeagues : currentLeagues)(client) },
    ({ leagues }) =>
      leagueList(leagues) ||
      `No ${all ? '' : 'current '}leagues. Set one up with \`lawns league new NAME\`.`,
  );
}

async function create(context: Context, words: string[], flags: NewFlags) {
  const { kind, format, rated, playing, total, idempotencyKey } = flags;
  const clock = {
    secondsPerTurn: Math.round(
      flags.clock ?? Math.min(DEFAULT_LEAGUE_CLOCK.secondsPerTurn, total ?? Infinity),
    ),
    secondsPerGame: total && Math.round(total),
  };
  const options = optionsFrom(flags);
  const body = { name: words.join(' '), kind, options, format, clock, rated, playing };
  const { client } = await signedIn(context);
  context.out.print(await client.createLeague(body, { idempotencyKey }), (league) =>
    paragraphs(
      headingOf(league),
      invitationOf(league),
      `When everyone has joined: lawns league start ${league.id}`,
    ),
  );
}

async function show(context: Context, words: string[], { games }: { games?: boolean }) {
  const { client, league, params, link } = await pickLeague(context, nameIn(words), ANY);
  if (games)
    return context.out.print(league, (shown) => paragraphs(headingOf(shown), gamesOf(shown)));
  const progress =
    league.status === 'running' && !context.out.json
      ? await client.request('GET /leagues/{id}/progress', { params, link })
      : undefined;
  context.out.print(league, (shown, screen) => drawLeague(shown, screen, progress));
}

async function csv(context: Context, words: string[], { output: file }: { output?: string }) {
  const { league } = await pickLeague(context, nameIn(words), ANY);
  // Printing adds the last line's end.
  if (!file || file === '-')
    return context.out.print(league, (safe) => standingsCsv(safe).slice(0, -1));
  await writeFile(file, standingsCsv(league)).catch((error: unknown) => {
    throw fileError(file, error);
  });
  context.out.print({ id: league.id, file }, ({ file }) => `Wrote the standings to ${file}.`);
}

async function withdraw(context: Context, words: string[], flags: YesFlag) {
  const { client, league, params } = await pickLeague(context, nameIn(words), PLAYING);
  const { name, status } = league;
  if (status === 'running' && league.may.includes('withdraw')) {
    await askFirst(context, flags, `This forfeits your open games in "${name}", for good.`);
  }
  context.out.print(
    await client.request('POST /leagues/{id}/withdraw', { params, body: { status } }),
    ({ name }) => `You have left ${name}.`,
  );
}
