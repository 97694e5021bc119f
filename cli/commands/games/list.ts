import { Option } from 'commander';
import type { QueryOf } from '../../../shared/api/routes/index.ts';
import { allGames } from '../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { gameList } from '../../games/status.ts';
import { signedIn } from '../../session/session.ts';

interface Flags {
  all?: boolean;
  kind?: string;
  myTurn?: boolean;
  status?: QueryOf<'GET /games'>['status'];
}

const STATUSES = ['unfinished', 'waiting', 'active', 'ended', 'finished', 'cancelled'];

export const games: DefineCommand = (program, act) =>
  program
    .command('games')
    .description('list your unfinished games, those that wait for you first')
    .option('--my-turn', 'only those that wait for you')
    .option('-k, --kind <kind>', 'only this kind of game')
    .option('-a, --all', 'ended games too')
    .addOption(new Option('--status <status>', 'only these').choices(STATUSES).conflicts('all'))
    .addHelpText('after', examples({ 'games --my-turn --json': 'what a script has to answer' }))
    .action(act(listGames));

async function listGames(context: Context, { all, kind, myTurn, status }: Flags) {
  const { client } = await signedIn(context);
  const games = await allGames(client, {
    status: status ?? (all ? undefined : 'unfinished'),
    kind,
    turn: myTurn ? 'mine' : undefined,
  });
  const ofKind = kind ? ` of ${kind}` : '';
  const none = myTurn
    ? `No game${ofKind} waits for you.`
    : `No ${all ? '' : `${status ?? 'unfinished'} `}games${ofKind}. Start one with \`lawns new\`.`;
  context.out.print({ games }, ({ games }, { colors }) => gameList(games, colors) || none);
}
