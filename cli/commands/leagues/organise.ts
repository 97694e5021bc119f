import { Option } from 'commander';
import { isOver } from '../../../shared/engine/core/position.ts';
import { keyOption, type KeyFlag } from '../../arguments/flags.ts';
import type { Context, DefineCommand } from '../../command.ts';
import { paragraphs } from '../../games/show.ts';
import { parseSeconds, roughly } from '../../terminal/durations.ts';
import { counted } from '../../terminal/english.ts';
import { confirm } from '../../terminal/input.ts';
import { safeText } from '../../terminal/safe-text.ts';
import { drawLeague, headingOf, invitationOf, pairOf, statusOf } from './draw.ts';
import {
  ANY,
  leagueArgument,
  leagueOption,
  nameIn,
  organised,
  pickLeague,
  pickLeagueGame,
  pickMember,
} from './pick-league.ts';

export interface YesFlag {
  yes?: boolean;
}

interface Flags extends YesFlag, KeyFlag {
  league?: string;
}

const OWN = organised('current league');
const OPEN = organised('open league', ({ status }) => status === 'open');
const RUNNING = organised('running league', ({ status }) => status === 'running');
const UNFINISHED = organised('unfinished league', (league) => !isOver(league));
const STARTED = organised('started league', ({ startedAt }) => startedAt !== null);
const ENDED = { ...organised('ended league', isOver), isLatest: true };

const GAME_HELP = "a game's id, its first letters, or the names of its two players";

export const yesOption = () => new Option('-y, --yes', 'do not ask first');

/** As with resigning, a person is asked and a script is not. */
export async function askFirst({ terminal }: Context, { yes }: YesFlag, warning: string) {
  if (!yes && terminal.stdin.isTTY) await confirm(terminal, warning);
}

export const organiserCommands: DefineCommand = (league, act) => {
  const onLeague = (name: string, description: string) =>
    league.command(name).description(description).addArgument(leagueArgument());
  const inLeague = (name: string, description: string) =>
    league.command(name).description(description).addOption(leagueOption());

  onLeague('start', 'make the games').addOption(yesOption()).action(act(start));
  onLeague('invite', 'print the invitation')
    .option('--renew', 'replace it, so that the old one stops working')
    .action(act(invite));
  onLeague('watch-link', 'print a link that lets others follow the league')
    .option('--close', 'stop the link from working')
    .action(act(watchLink));
  onLeague('nudge', 'remind everyone who is awaited, at most once a day').action(act(nudge));
  inLeague('extend', 'give more time in every running game, or in one')
    .argument('<time>', 'such as 12h or 2d', parseSeconds)
    .argument('[game...]', GAME_HELP)
    .addOption(keyOption())
    .action(act(extend));
  inLeague('remove', 'remove a player, who forfeits their open games')
    .argument('<player...>', 'their name or id')
    .addOption(yesOption())
    .action(act(remove));
  inLeague('void', 'make a game count for nobody')
    .argument('<game...>', GAME_HELP)
    .addOption(yesOption())
    .action(act(dispute('void')));
  inLeague('replay', 'void a game, and make a new one between the same two')
    .argument('<game...>', GAME_HELP)
    .addOption(yesOption())
    .action(act(dispute('replay')));
  inLeague('rename', 'give the league another name')
    .argument('<name...>', 'what to call it')
    .action(act(rename));
  onLeague('cancel', 'cancel the league and its running games')
    .addOption(yesOption())
    .action(act(cancel));
  onLeague('next-season', 'set up a new league with the same settings, people and chat')
    .option('--name <name>', 'what to call it (default: the same)')
    .action(act(nextSeason));
};

async function start(context: Context, words: string[], flags: Flags) {
  const { client, league, params } = await pickLeague(context, nameIn(words), OPEN);
  const players = league.players.map(({ id }) => id);
  if (league.may.includes('start')) {
    const count = counted(players.length, 'player');
    await askFirst(context, flags, `This starts "${league.name}" with ${count}. No more can join.`);
  }
  const started = await client.request('POST /leagues/{id}/start', { params, body: { players } });
  context.out.print(started, (league, screen) => drawLeague(league, screen));
}

async function invite(context: Context, words: string[], { renew }: { renew?: boolean }) {
  const { client, league, params } = await pickLeague(context, nameIn(words), OPEN);
  // With no invitation to show, the server's refusal says why there is none.
  const isKept = !renew && league.inviteUrl;
  const after = isKept ? league : await client.request('POST /leagues/{id}/invite', { params });
  context.out.print(after, ({ inviteUrl = '' }) => inviteUrl);
}

async function watchLink(context: Context, words: string[], { close }: { close?: boolean }) {
  const { client, league, params } = await pickLeague(context, nameIn(words), close ? OWN : ANY);
  const route = `${close ? 'DELETE' : 'PUT'} /leagues/{id}/watch-link` as const;
  const after = !close && league.watchUrl ? league : await client.request(route, { params });
  context.out.print(after, ({ watchUrl }) => watchUrl ?? 'The watch link no longer works.');
}

async function nudge(context: Context, words: string[]) {
  const { client, params } = await pickLeague(context, nameIn(words), RUNNING);
  context.out.print(
    await client.request('POST /leagues/{id}/nudge', { params }),
    () => 'Everyone who is awaited is reminded, wherever they get notices.',
  );
}

async function extend(context: Context, time: number, words: string[], flags: Flags) {
  const { client, league, params } = await pickLeague(context, flags.league, RUNNING);
  const game = words.length > 0 ? pickLeagueGame(league, words) : undefined;
  const body = { seconds: Math.round(time), gameId: game?.id };
  const { idempotencyKey } = flags;
  context.out.print(
    await client.request('POST /leagues/{id}/extend', { params, body, idempotencyKey }),
    (after) =>
      `Gave ${roughly(time)} more in ${game ? `the game of ${pairOf(after, game)}` : 'every running game'}.\n${statusOf(after)}`,
  );
}

async function remove(context: Context, words: string[], flags: Flags) {
  const { client, league, params } = await pickLeague(context, flags.league, UNFINISHED);
  const { id: playerId, label } = pickMember(league, words.join(' '));
  const { name, status } = league;
  const loss = status === 'running' ? ', who forfeits their open games' : '';
  await askFirst(context, flags, `This removes ${label} from "${name}"${loss}.`);
  const after = await client.request('POST /leagues/{id}/players/{playerId}/remove', {
    params: { ...params, playerId },
    body: { status },
  });
  context.out.print(after, (after) => `Removed ${safeText(label)}.\n${statusOf(after)}`);
}

const dispute =
  (what: 'void' | 'replay') => async (context: Context, words: string[], flags: Flags) => {
    const { client, league, params } = await pickLeague(context, flags.league, STARTED);
    const game = pickLeagueGame(league, words);
    const sequel = what === 'replay' ? ', and makes a new one' : '';
    await askFirst(context, flags, `This voids the game of ${pairOf(league, game)}${sequel}.`);
    const after = await client.request(`POST /leagues/{id}/games/{gameId}/${what}`, {
      params: { ...params, gameId: game.id },
      body: { status: game.status },
    });
    context.out.print(after, (after) => {
      const next = after.games.find(({ id }) => id === game.id)?.replayedAs;
      const again = next ? ` They play again in game ${next}.` : '';
      return `Voided the game of ${pairOf(after, game)}.${again}\n${statusOf(after)}`;
    });
  };

async function rename(context: Context, words: string[], flags: Flags) {
  const { client, params } = await pickLeague(context, flags.league, OWN);
  context.out.print(
    await client.request('PATCH /leagues/{id}', { params, body: { name: words.join(' ') } }),
    ({ name }) => `The league is now called ${name}.`,
  );
}

async function cancel(context: Context, words: string[], flags: Flags) {
  const { client, league, params } = await pickLeague(context, nameIn(words), UNFINISHED);
  await askFirst(context, flags, `This cancels "${league.name}" and its games, for good.`);
  const body = { status: league.status };
  context.out.print(
    await client.request('POST /leagues/{id}/cancel', { params, body }),
    ({ name }) => `Cancelled ${name}.`,
  );
}

async function nextSeason(context: Context, words: string[], { name }: { name?: string }) {
  const { client, params } = await pickLeague(context, nameIn(words), ENDED);
  const next = await client.request('POST /leagues/{id}/next-season', { params, body: { name } });
  context.out.print(next, (league) =>
    paragraphs(
      headingOf(league),
      invitationOf(league),
      league.status === 'open' ? `Start it with: lawns league start ${league.id}` : '',
    ),
  );
}
