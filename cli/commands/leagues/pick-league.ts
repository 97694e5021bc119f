import { Argument, Option } from 'commander';
import type {
  Client,
  League,
  LeagueGame,
  LeagueSummary,
} from '../../../shared/api/client/index.ts';
import { allLeagues } from '../../../shared/api/client/pages.ts';
import { leagueIdIn, parseLeagueLink } from '../../../shared/api/league-links.ts';
import { isCutShort, parseLink } from '../../../shared/api/links.ts';
import { isOver } from '../../../shared/engine/core/position.ts';
import { lookAlike } from '../../../shared/text/names.ts';
import { quote } from '../../../shared/text/quote.ts';
import { linkCutShort } from '../../arguments/pick-game.ts';
import { pickNamed } from '../../arguments/pick-named.ts';
import type { Context } from '../../command.ts';
import { CliError, hasCode, usageError } from '../../errors.ts';
import { openSession, signedIn } from '../../session/session.ts';
import { safeData } from '../../terminal/safe-text.ts';
import { leagueList } from './draw.ts';

const HELP = "a league's name, id, first letters of its id or link (default: the one that fits)";
const WORDING = { noun: 'league', code: 'no-such-league', list: 'league list --all' };

export const leagueArgument = () => new Argument('[league...]', HELP);

export const leagueOption = () => new Option('-l, --league <league>', HELP);

/** The words of a name, which needs no quotes. */
export const nameIn = (words: string[]) => (words.length > 0 ? words.join(' ') : undefined);

/** Which of a player's current leagues a command means when none is named. */
export interface Fit {
  /** Completes "You have no …". */
  what: string;
  test: (league: LeagueSummary) => boolean;
  /** It fits only ended leagues, and of several the latest is meant. */
  isLatest?: boolean;
}

export const ANY: Fit = { what: 'current league', test: () => true };

export const organised = (what: string, test: Fit['test'] = () => true): Fit => ({
  what: `${what} that you organise`,
  test: (league) => league.you.organiser && test(league),
});

export async function pickLeague(context: Context, name: string | undefined, fit: Fit) {
  const { origin } = parseLink(name ?? '') ?? {};
  if (name !== undefined && origin) {
    if (!leagueIdIn(name)) throw usageError('This link does not lead to a league.');
    const { id, secret: link } = parseLeagueLink(name);
    const { client } = await (link ? openSession : signedIn)(context, origin);
    const league = await client.getLeague(id, { link }).catch(blameLink(name));
    return { client, league, params: { id }, link };
  }
  const { client } = await signedIn(context);
  const { id } = await (name === undefined
    ? theOneThatFits(client, fit)
    : named(client, name, fit));
  return { client, league: await client.getLeague(id), params: { id }, link: undefined };
}

export const blameLink = (link: string) => (error: unknown) => {
  throw hasCode(error, 'no-such-league') && isCutShort(link) ? linkCutShort() : error;
};

export const currentLeagues = async (client: Client) =>
  (await client.request('GET /leagues', { query: { current: true } })).leagues;

/** Seasons share a name, so one that suits the command comes before the others. */
async function named(client: Client, name: string, fit: Fit): Promise<LeagueSummary> {
  const all = await allLeagues(client);
  try {
    return pickNamed(likeliest(all, fit), name, WORDING);
  } catch (error) {
    if (!hasCode(error, WORDING.code)) throw error;
    return pickNamed(all, name, WORDING);
  }
}

function likeliest(leagues: LeagueSummary[], { test, isLatest }: Fit) {
  const fitting = leagues.filter(test);
  if (isLatest) return fitting.slice(0, 1);
  const unfinished = fitting.filter((league) => !isOver(league));
  return unfinished.length > 0 ? unfinished : fitting;
}

async function theOneThatFits(client: Client, fit: Fit): Promise<LeagueSummary> {
  const fitting = likeliest(await (fit.isLatest ? allLeagues : currentLeagues)(client), fit);
  const [found, another] = fitting;
  if (!found) {
    const detail = `You have no ${fit.what}. See \`lawns ${WORDING.list}\`.`;
    throw new CliError('notFound', WORDING.code, detail);
  }
  if (!another) return found;
  const detail = `${fitting.length} leagues fit. Name one:\n${leagueList(safeData(fitting))}`;
  throw new CliError('usage', 'several-leagues', detail, { leagues: fitting.map(({ id }) => id) });
}

export function pickMember({ players }: League, which: string) {
  // Look-alikes are named as the table shows them, with the start of their id.
  const labelled = players.map((player) => ({ ...player, name: player.label }));
  const alike = labelled.filter(({ id }) =>
    players.some((one) => one.id === id && lookAlike(one.name, which)),
  );
  if (alike.length > 1 && !alike.some(({ label }) => label === which)) {
    const labels = alike.map(({ label }) => quote(label)).join(', ');
    throw usageError(`Several players fit ${quote(which)}. Write one of ${labels}.`);
  }
  return pickNamed(labelled, which, {
    noun: 'player',
    code: 'no-such-player',
    list: 'league show --json',
  });
}

/** By its id or the start of that, or by the names of its two players. */
export function pickLeagueGame(league: League, words: string[]): LeagueGame {
  const [first = '', second, third] = words;
  if (third !== undefined) {
    throw usageError('Name a game by its id or its two players. Put a name with spaces in quotes.');
  }
  const wording = { noun: 'game', code: 'no-such-game', list: 'league show --games' };
  if (second === undefined) {
    const games = league.games.map((game) => ({ ...game, name: game.id }));
    return pickNamed(games, parseLink(first)?.gameId ?? first, wording);
  }
  const ids = [first, second].map((name) => pickMember(league, name).id);
  const game = league.games.findLast(({ players }) => players.every((id) => ids.includes(id)));
  if (game) return game;
  const detail = `${quote(first)} and ${quote(second)} have no game. See \`lawns ${wording.list}\`.`;
  throw new CliError('notFound', wording.code, detail);
}
