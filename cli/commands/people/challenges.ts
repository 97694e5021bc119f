import { Option } from 'commander';
import type { Game } from '../../../shared/api/client/index.ts';
import type { Accepts, LobbyBot } from '../../../shared/api/routes/bots.ts';
import { isChallenge } from '../../../shared/api/turn.ts';
import {
  DECLINE_REASONS,
  type DeclineReason,
} from '../../../shared/engine/core/decline-reasons.ts';
import { gameArgument, LAST_ENDED, pickGame, type Fit } from '../../arguments/pick-game.ts';
import { pickPlayer, PLAYER_HELP } from '../../arguments/pick-player.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { CliError } from '../../errors.ts';
import { houseRulesOf, kindAndRules, terminalViewOf } from '../../games/kinds.ts';
import { withDistinctNames } from '../../games/seats.ts';
import { paragraphs } from '../../games/show.ts';
import { playersOf, statusOf } from '../../games/status.ts';
import { signedIn } from '../../session/session.ts';
import { inColumns } from '../../terminal/columns.ts';
import { roughly } from '../../terminal/durations.ts';
import { startGame, withSetUpFlags, type NewGameFlags } from '../games/new.ts';

const CHALLENGE: Fit = { what: 'challenge to answer', tests: [isChallenge] };

const MEETING_SOMEONE = `To play someone new:
- run \`lawns new\` and send them the invitation, or
- search the directory with \`lawns players\`, or
- ask for their id, which \`lawns whoami\` prints, and run \`lawns challenge ID\`, or
- look for their open game in \`lawns lobby\`.`;

export const challenges: DefineCommand = (program, act) => {
  program
    .command('lobby')
    .description('list the games that anyone may join, and the bots that anyone may challenge')
    .addHelpText('after', examples({ lobby: 'then take a seat with `lawns join ID`' }))
    .action(act(listLobby));
  withSetUpFlags(program.command('challenge'))
    .description('challenge a player to a game')
    .argument('<player...>', PLAYER_HELP)
    .addHelpText('after', examples({ 'challenge Barnacle --clock 1d': 'a move a day' }))
    .action(act(challenge));
  program
    .command('accept')
    .description('accept a challenge or a rematch')
    .addArgument(gameArgument())
    .addHelpText('after', examples({ accept: 'the one that waits for your answer' }))
    .action(act(accept));
  program
    .command('decline')
    .description('decline a challenge or a rematch')
    .addArgument(gameArgument())
    .addOption(new Option('--reason <reason>', 'what is wrong with it').choices(DECLINE_REASONS))
    .addHelpText('after', examples({ 'decline k3x9': 'the one whose id starts with k3x9' }))
    .action(act(decline));
  program
    .command('rematch')
    .description('offer a rematch, or accept one, by default of the game that ended last')
    .addArgument(gameArgument())
    .addHelpText('after', examples({ rematch: 'it makes one game, even if you both ask' }))
    .action(act(rematch));
};

async function listLobby(context: Context) {
  const { client } = await signedIn(context);
  // An older server lists no bots.
  context.out.print(await client.request('GET /lobby', {}), ({ games, bots = [] }) =>
    paragraphs(openGames(games), botList(bots)),
  );
}

function openGames(games: Game[]): string {
  if (games.length === 0) return 'No game is open. Open one with `lawns new --vs anyone`.';
  const rows = withDistinctNames(games).map((game) => {
    const clockCovers = terminalViewOf(game).clockCovers?.(game) ?? 'a turn';
    const { clock } = game;
    const pace = [
      clock ? `${roughly(clock.secondsPerTurn)} ${clockCovers}` : 'no clock',
      clock?.secondsPerGame && `${roughly(clock.secondsPerGame)} in all`,
      clock?.holidays === false && 'no holidays',
    ];
    return [
      game.id,
      kindAndRules(game),
      game.yourSeats.length > 0 ? 'yours' : playersOf(game),
      pace.filter(Boolean).join(', '),
    ];
  });
  return `${inColumns(rows)}\n\nTake a seat with: lawns join ID`;
}

function botList(bots: LobbyBot[]): string {
  if (bots.length === 0) return '';
  const rows = bots.map(({ id, name, accepts }) => [id, name, accepts ? termsOf(accepts) : '']);
  return `Bots:\n${inColumns(rows)}\n\nChallenge one with: lawns challenge ID`;
}

function termsOf({ kinds, houseRules = [], holidays, rated, ...clock }: Accepts): string {
  const terms = [
    kinds.join(', '),
    houseRules.length > 0 && `house rules: ${houseRules.join(', ')}`,
    clock.minSecondsPerTurn && `at least ${roughly(clock.minSecondsPerTurn)} a turn`,
    clock.maxSecondsPerTurn && `at most ${roughly(clock.maxSecondsPerTurn)} a turn`,
    clock.minSecondsPerGame && `at least ${roughly(clock.minSecondsPerGame)} in all`,
    holidays && 'with holidays',
    rated !== undefined && `${rated ? 'rated' : 'unrated'} only`,
  ];
  return terms.filter(Boolean).join('; ');
}

async function challenge(context: Context, words: string[], flags: NewGameFlags) {
  const { client } = await signedIn(context);
  const { id } = await pickPlayer(client, words.join(' '), MEETING_SOMEONE);
  await startGame(context, [{ type: 'player', id }], flags);
}

async function accept(context: Context, name: string | undefined) {
  const { client, game } = await pickGame(context, { game: name }, CHALLENGE);
  context.out.print(await client.join(game.id), (joined) => seatedIn('Joined game', joined));
}

async function decline(
  context: Context,
  name: string | undefined,
  { reason }: { reason?: DeclineReason },
) {
  const { client, game } = await pickGame(context, { game: name }, CHALLENGE);
  if (!isChallenge(game)) {
    const detail = `Game ${game.id} is no open challenge to you. To leave it, use \`lawns cancel\` or \`lawns resign\`.`;
    throw new CliError('notNow', 'not-a-challenge', detail);
  }
  const request = { params: { id: game.id }, body: { reason } };
  context.out.print(await client.request('POST /games/{id}/decline', request), statusOf);
}

async function rematch(context: Context, name: string | undefined) {
  const { client, game } = await pickGame(context, { game: name }, LAST_ENDED);
  const next = await client.request('POST /games/{id}/rematch', { params: { id: game.id } });
  context.out.print(next, (next) => seatedIn('The rematch is game', next));
}

const seatedIn = (opening: string, game: Game) =>
  paragraphs(
    `${opening} ${game.id} ${playersOf(game)}.\n${statusOf(game)}`,
    houseRulesOf(game)?.description,
    `Play it with: lawns play ${game.id}`,
  );
