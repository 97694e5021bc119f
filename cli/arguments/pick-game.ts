import { existsSync } from 'node:fs';
import { Argument, Option, type Command } from 'commander';
import { isMyTurn, type Client, type Game } from '../../shared/api/client/index.ts';
import type { GameSummary } from '../../shared/api/game.ts';
import { leagueIdIn } from '../../shared/api/league-links.ts';
import { CUT_SHORT, isCutShort, parseInvitation, parseLink } from '../../shared/api/links.ts';
import type { QueryOf } from '../../shared/api/routes/index.ts';
import { inEnglish } from '../../shared/messages/in-english.ts';
import { quote } from '../../shared/text/quote.ts';
import type { Context } from '../command.ts';
import { CliError, hasCode, usageError } from '../errors.ts';
import { gameList } from '../games/status.ts';
import { openSession, signedIn } from '../session/session.ts';
import { parseWholeNumber } from './flags.ts';

const GAME_HELP = "a game's id, its first letters or its link (default: the one that fits)";

export const gameArgument = () => new Argument('[game]', GAME_HELP);

export const gameOption = () => new Option('-g, --game <game>', GAME_HELP);

export const seatOption = () =>
  new Option('--seat <number>', 'which of your seats, from 0').argParser(parseWholeNumber);

/** For a command with words of its own, which `splitGame` tells from a game's name. */
export const withGameFlags = (command: Command) =>
  command.addOption(gameOption()).addOption(seatOption());

export interface GameFlags {
  game?: string;
  seat?: number;
}

/** Which game a command means when none is named. */
export interface Fit {
  /** Completes "You have no …". */
  what: string;
  /** Tried in order, until one finds a game. */
  tests: ((game: GameSummary) => boolean)[];
  /** Failing those, the game that ended last. */
  orLastEnded?: boolean;
}

export const UNFINISHED: Fit = { what: 'unfinished game', tests: [() => true] };
export const MY_TURN_FIRST: Fit = { ...UNFINISHED, tests: [isMyTurn, () => true] };
export const LAST_ENDED: Fit = { what: 'ended game', tests: [], orLastEnded: true };

interface Picked {
  client: Client;
  game: Game;
  /** A link's secret, which lets a spectator read the game. */
  link?: string;
}

export async function pickGame(context: Context, flags: GameFlags, fit: Fit): Promise<Picked> {
  const { game: name, seat } = flags;
  const { origin, gameId } = parseLink(name ?? '') ?? {};
  if (name !== undefined && origin) {
    if (leagueIdIn(name)) throw usageError('This is a link to a league. Use `lawns league show`.');
    if (!gameId) throw usageError('This link does not lead to a game.');
    const link = parseInvitation(name).secret;
    const { client } = await (link ? openSession : signedIn)(context, origin);
    const game = await client.getGame(gameId, { seat, link }).catch(blameLink(name));
    return { client, link, game };
  }

  const { client } = await signedIn(context);
  const read = async (id: string) => ({ client, game: await client.getGame(id, { seat }) });
  if (name === undefined) return read(await theOneThatFits(client, fit));
  // An unset variable in a script must not stand for whichever game there is.
  if (!/^[\w-]+$/.test(name)) throw usageError(`${quote(name)} is not a game's id or link.`);
  try {
    return await read(name);
  } catch (error) {
    if (!hasCode(error, 'no-such-game')) throw error;
    return read(await theOneStartingWith(client, name));
  }
}

export const linkCutShort = () => new CliError('notFound', 'no-such-game', inEnglish(CUT_SHORT));

/** Explains a refusal when the request used a link. A player gets in even with a cut link. */
const blameLink = (link: string) => (error: unknown) => {
  throw hasCode(error, 'no-such-game') && isCutShort(link) ? linkCutShort() : error;
};

export function requireSeat({ you }: Game): void {
  if (you === null) throw usageError('You have no seat in this game. See `lawns join`.');
}

/** Takes a game's name off the front of a command's words, if the first word is one. */
export function splitGame(flags: GameFlags, words: string[], isOwn: (word: string) => boolean) {
  const [first = '', ...rest] = words;
  const isLink = parseLink(first) !== null && !existsSync(first);
  const namesGame = isLink || (/^[\w-]{4,}$/.test(first) && !isOwn(first));
  return namesGame && flags.game === undefined
    ? { ...flags, game: first, words: rest }
    : { ...flags, words };
}

export async function allGames(client: Client, query: QueryOf<'GET /games'>, signal?: AbortSignal) {
  const games: GameSummary[] = [];
  for await (const game of client.games(query, { signal })) games.push(game);
  return games;
}

async function theOneThatFits(client: Client, { what, tests, orLastEnded }: Fit): Promise<string> {
  const unfinished = tests.length > 0 ? await allGames(client, { status: 'unfinished' }) : [];
  const id = onlyOne(tests.map((test) => unfinished.filter(test)).find(([game]) => game) ?? []);
  if (id) return id;
  if (orLastEnded) for await (const game of client.games({ status: 'ended' })) return game.id;
  throw new CliError('notFound', 'no-such-game', `You have no ${what}. See \`lawns games\`.`);
}

async function theOneStartingWith(client: Client, prefix: string): Promise<string> {
  for (const status of ['unfinished', 'ended'] as const) {
    const games = await allGames(client, { status });
    const id = onlyOne(games.filter(({ id }) => id.startsWith(prefix)));
    if (id) return id;
  }
  const detail = `None of your games starts with ${quote(prefix)}. See \`lawns games --all\`.`;
  throw new CliError('notFound', 'no-such-game', detail);
}

function onlyOne(games: GameSummary[]): string | undefined {
  if (games.length < 2) return games[0]?.id;
  const detail = `${games.length} games fit. Name one by its id, or the first letters of it:`;
  throw new CliError('usage', 'several-games', `${detail}\n${gameList(games)}`, {
    games: games.map(({ id }) => id),
  });
}
