import { createClient, type Client } from '../../shared/api/client/index.ts';
import { withScheme } from '../../shared/api/links.ts';
import { quote } from '../../shared/text/quote.ts';
import type { Context } from '../command.ts';
import { CliError, usageError } from '../errors.ts';
import { readCredentials } from './credentials.ts';
import { fetchNotingTime } from './server-time.ts';

/** Spelled as a local server spells it in links, since saved tokens are looked up by address. */
const LOCAL_SERVER = 'http://127.0.0.1:3000';

export interface Session {
  url: string;
  token?: string;
  client: Client;
}

/** The origin of an address as people type or paste it. */
export function serverAddress(text: string): string {
  const whole = withScheme(text.trim());
  if (/^https?:/i.test(whole) && URL.canParse(whole)) return new URL(whole).origin;
  throw usageError(`${quote(text)} is not a server's address, such as https://lawns.example.com.`);
}

export function sessionAt(url: string, token?: string): Session {
  if (token && !/^[!-~]+$/.test(token)) {
    throw new CliError('signedOut', 'bad-token', 'The token has spaces or other stray characters.');
  }
  // Fewer retries than the client's own, since a person is waiting.
  return { url, token, client: createClient({ url, token, retries: 3, fetch: fetchNotingTime }) };
}

/** With the usual server, or the one that a link leads to. A token goes only to its own server. */
export async function openSession(context: Context, linkOrigin?: string): Promise<Session> {
  const { env } = context.terminal;
  const saved = await readCredentials(env);
  const usual = serverAddress(context.url || env.LAWNS_URL || saved.url || LOCAL_SERVER);
  const url = linkOrigin ? serverAddress(linkOrigin) : usual;
  return sessionAt(url, (url === usual && env.LAWNS_TOKEN?.trim()) || saved.tokens[url]);
}

export async function signedIn(context: Context, linkOrigin?: string): Promise<Session> {
  const session = await openSession(context, linkOrigin);
  if (session.token) return session;
  throw notSignedIn(
    session.url,
    'Run `lawns login NAME`, or `lawns join LINK` if you are invited.',
  );
}

export const notSignedIn = (url: string, advice: string) =>
  new CliError('signedOut', 'no-token', `You are not signed in at ${url}. ${advice}`);
