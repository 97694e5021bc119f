import { leagueIdIn } from '../../../shared/api/league-links.ts';
import {
  isCutShort,
  parseFragment,
  parseInvitation,
  parseLink,
} from '../../../shared/api/links.ts';
import { linkCutShort } from '../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { CliError, hasCode, usageError } from '../../errors.ts';
import { houseRulesOf } from '../../games/kinds.ts';
import { paragraphs } from '../../games/show.ts';
import { playersOf, statusOf } from '../../games/status.ts';
import { becomePlayer, withNewcomerFlags, type NewcomerFlags } from '../../session/newcomer.ts';
import { notSignedIn, openSession, type Session } from '../../session/session.ts';
import { joinLeague } from '../leagues/join.ts';

export const join: DefineCommand = (program, act) =>
  withNewcomerFlags(program.command('join'))
    .description('take a seat or join a league, becoming a player first if you are new')
    .argument('<link>', 'an invitation, or the id of a game that is open to you')
    .addHelpText(
      'after',
      examples({ "join 'https://lawns.example.com/games/…#invite=…'": 'it asks for your name' }),
    )
    .action(act(joinEither));

async function joinEither(context: Context, text: string, flags: NewcomerFlags) {
  if (leagueIdIn(text)) return joinLeague(context, text, flags);
  const isBareSecret = !parseLink(text) && parseInvitation(text).secret !== undefined;
  await joinGame(context, text, flags).catch(async (error: unknown) => {
    // A secret without its link does not say what it is for.
    if (!isBareSecret || !hasCode(error, 'no-such-game')) throw error;
    await joinLeague(context, text, flags).catch((second: unknown) => {
      throw hasCode(second, 'no-such-league', 'no-such-route') ? error : second;
    });
  });
}

async function joinGame(context: Context, text: string, flags: NewcomerFlags) {
  const link = parseLink(text);
  if (link && !link.gameId) {
    throw usageError('This link does not lead to a game. A sign-in link goes to `lawns login`.');
  }
  const session = await openSession(context, link?.origin);
  const { url, client } = session.token ? session : await signUp(context, session, text, flags);

  const joined = await client.join(text).catch((error: unknown) => {
    throw (hasCode(error, 'no-such-game') && faultIn(text)) || error;
  });
  const isUsual = url === (await openSession(context)).url;
  context.out.print(joined, (game) =>
    paragraphs(
      `Joined game ${game.id} ${playersOf(game)}.\n${statusOf(game)}`,
      houseRulesOf(game)?.description,
      `Play it with: lawns play ${isUsual ? game.id : `${url}/games/${game.id}`}`,
    ),
  );
}

const isCut = (text: string) =>
  Boolean(parseLink(text) ?? parseInvitation(text).secret) && isCutShort(text);

/** Why a link gave no seat, as far as the link itself tells. */
function faultIn(text: string): CliError | null {
  const fault = (detail: string) => new CliError('notFound', 'no-such-game', detail);
  const kind = parseFragment(text)?.kind;
  if (isCut(text)) return linkCutShort();
  if (kind === 'watch') return fault('This link is only for watching. Use `lawns show` with it.');
  if (kind || !parseLink(text)) return null;
  return fault(
    'No such game is open to you. If this was an invitation, it was cut short before its "#invite=".',
  );
}

async function signUp(context: Context, session: Session, text: string, flags: NewcomerFlags) {
  const { url, client } = session;
  if (isCut(text)) throw linkCutShort();
  const { gameId, secret: invite } = parseInvitation(text);
  // A dead or used invitation should be found out before a player is made for it.
  const game = invite ? await client.getGame(gameId, { link: invite }) : null;
  if (game && game.status !== 'waiting') {
    const advice =
      'The invitation is no longer open. If the game is yours, see `lawns login --help`.';
    throw notSignedIn(url, advice);
  }
  const fault = game?.seats.every(({ type }) => type !== 'anyone') && faultIn(text);
  if (fault) throw fault;

  const host = game?.seats[0]?.name;
  const greeting = host ? `${host} invites you to a game. ` : '';
  return becomePlayer(context, session, { ...flags, invite, greeting });
}
