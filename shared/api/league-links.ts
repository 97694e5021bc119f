import { parseInvitation, unescapeLink } from './links.ts';

/** As in a game's link, the secret is in the fragment, and begins with the id. */
export const leagueLink = (origin: string, id: string, kind: 'invite' | 'watch', secret: string) =>
  `${origin}/leagues/${id}#${kind}=${secret}`;

/** The id in a link to a league's page, or null if the text is no such link. */
export const leagueIdIn = (text: string) =>
  /\/leagues\/([^\W_]+)/i.exec(unescapeLink(text))?.[1] ?? null;

/** The league that a link, its bare secret or an id leads to. */
export function parseLeagueLink(text: string): { id: string; secret?: string } {
  const { gameId: idInSecret, secret } = parseInvitation(text);
  return { id: leagueIdIn(text) ?? idInSecret, secret };
}
