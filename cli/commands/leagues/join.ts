import { parseLeagueLink } from '../../../shared/api/league-links.ts';
import { parseFragment, parseLink } from '../../../shared/api/links.ts';
import type { Context } from '../../command.ts';
import { CliError, hasCode } from '../../errors.ts';
import { paragraphs } from '../../games/show.ts';
import { becomePlayer, type NewcomerFlags } from '../../session/newcomer.ts';
import { notSignedIn, openSession, type Session } from '../../session/session.ts';
import { headingOf } from './draw.ts';
import { blameLink } from './pick-league.ts';

export async function joinLeague(context: Context, text: string, flags: NewcomerFlags) {
  if (parseFragment(text)?.kind === 'watch') {
    throw notFound('This link is only for watching. Use `lawns league show` with it.');
  }
  const session = await openSession(context, parseLink(text)?.origin);
  const { url, client } = session.token ? session : await signUp(context, session, text, flags);
  const joined = await client.joinLeague(text).catch((error: unknown) => {
    const hasNoSecret = hasCode(error, 'no-such-league') && !parseLeagueLink(text).secret;
    return hasNoSecret ? Promise.reject(noInvitation()) : blameLink(text)(error);
  });
  const isUsual = url === (await openSession(context)).url;
  context.out.print(joined, (league) =>
    paragraphs(
      `You are in the league.\n${headingOf(league)}`,
      `Follow it with: lawns league show ${isUsual ? league.id : `${url}/leagues/${league.id}`}`,
    ),
  );
}

const notFound = (detail: string) => new CliError('notFound', 'no-such-league', detail);

const noInvitation = () =>
  notFound('Joining a league takes its whole invitation, with the part after "#invite=".');

async function signUp(context: Context, session: Session, text: string, flags: NewcomerFlags) {
  const { id, secret: invite } = parseLeagueLink(text);
  if (!invite) throw noInvitation();
  // A dead invitation should be found out before a player is made for it.
  const league = await session.client.getLeague(id, { link: invite }).catch(blameLink(text));
  if (!league.may.includes('join')) {
    const advice = 'The league takes no more players. If you are in it, see `lawns login --help`.';
    throw notSignedIn(session.url, advice);
  }
  const greeting = `${league.organiser.name} invites you to the league "${league.name}". `;
  return becomePlayer(context, session, { ...flags, invite, greeting });
}
