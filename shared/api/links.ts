import { message } from '../messages/message.ts';

/**
 * The links that people pass on. Their secrets are in the fragment, which a browser sends to no
 * server, so that they reach no log and no chat app's preview.
 */
export const inviteLink = (origin: string, gameId: string, secret: string) =>
  `${origin}/games/${gameId}#invite=${secret}`;

export const watchLink = (origin: string, gameId: string, secret: string) =>
  `${origin}/games/${gameId}#watch=${secret}`;

export const signInCodeLink = (origin: string, code: string) => `${origin}/sign-in#code=${code}`;

export const signInLink = (origin: string, secret: string) => `${origin}/sign-in#link=${secret}`;

export const hostLink = (origin: string, secret: string) => `${origin}/host#host=${secret}`;

const GAME_ID_LENGTH = 16;
/** A link's secret is its game's or player's id, and 26 letters more. */
const SECRET_LENGTH = 42;
const CODE_LENGTH = 8;

const FRAGMENT = /#(?:(code)=([\w-]*[^\W_])?|([a-z]+)=([^\W_]*))/i;
const BARE_SECRET = /^[^\p{L}\p{N}]*([0-9a-z]{17,})[^\p{L}\p{N}]*$/u;
const FULL_ADDRESS = /(https?:\/\/[^\s/#?<>]*[^\s/#?<>.,;:!)"'*_])(\S*)/i;
/**
 * Without `https://`, text counts as an address only if it has one of our paths. "St.John" does
 * not.
 */
const SHORT_ADDRESS =
  /(?<![\p{L}\d./\\-])(\[[\da-f:]+\]|localhost|[\p{L}\d-]+(?:(?:\.[\p{L}\d-]+)+|(?=:\d)))(:\d+)?(\/(?:games\/|leagues\/|sign-in)\S*)/iu;
const NEARBY = /^(localhost|[\d.]+|\[.*\]|[^/:]+\.local)(:\d+)?(\/|$)/i;

/** Undoes what apps do to a link: an escaped `#` or `=`, and unseen marks where a line may break. */
export const unescapeLink = (text: string) =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/%(?:25)*23/g, '#')
    .replace(/(#[a-z]+)%(?:25)*3D/gi, '$1=');

/**
 * Adds the likeliest scheme: `http` for a local server, which has no certificate, and else `https`.
 */
export const withScheme = (address: string) =>
  address.includes('://') ? address : `http${NEARBY.test(address) ? '' : 's'}://${address}`;

/** What follows a link's `#`. `kind` is `invite`, `watch`, `link` (to sign in) or `code`. */
export function parseFragment(text: string): { kind: string; secret: string } | null {
  const [, isCode, code, kind = isCode, secret = code] = FRAGMENT.exec(unescapeLink(text)) ?? [];
  return kind ? { kind: kind.toLowerCase(), secret: secret ?? '' } : null;
}

/** The secret in a pasted link, or the text itself if it is the bare secret. */
export const secretIn = (text: string): string =>
  parseFragment(text)?.secret ?? BARE_SECRET.exec(text)?.[1] ?? text.trim();

/** The server and the game that a pasted link leads to. */
export function parseLink(text: string): { origin: string; gameId: string | null } | null {
  const link = unescapeLink(text);
  const [, host, port = '', shortPath] = SHORT_ADDRESS.exec(link) ?? [];
  const [, origin = host && withScheme(host + port), path = shortPath] =
    FULL_ADDRESS.exec(link) ?? [];
  if (!origin) return null;
  return { origin, gameId: /^\/games\/([\w-]*[^\W_])/i.exec(path ?? '')?.[1] ?? null };
}

/** The game that an invitation, its bare secret or a game's address or id leads to. */
export function parseInvitation(text: string): { gameId: string; secret?: string } {
  const secret = parseFragment(text)?.secret ?? BARE_SECRET.exec(text)?.[1];
  const gameId = parseLink(text)?.gameId ?? (secret?.slice(0, GAME_ID_LENGTH) || text.trim());
  return secret ? { gameId, secret } : { gameId };
}

export const CUT_SHORT = message('problems.signIn.linkCutShort');

/**
 * Whether a link, a fragment or a link's bare secret has lost its end. One that was cut just before
 * its `#` cannot be told from a game's plain address.
 */
export function isCutShort(text: string): boolean {
  const fragment = parseFragment(text);
  if (fragment?.kind === 'code') return fragment.secret.replaceAll('-', '').length < CODE_LENGTH;
  if (fragment) return fragment.secret.length < SECRET_LENGTH;
  const started = /#([a-z]+)(?:%3?)?\W*$/i.exec(unescapeLink(text))?.[1];
  if (started) return ['invite', 'watch', 'link', 'code'].some((kind) => kind.startsWith(started));
  const gameId = parseLink(text)?.gameId;
  if (gameId) return gameId.length < GAME_ID_LENGTH || /(#|%2?)\W*$/.test(unescapeLink(text));
  const secret = secretIn(text);
  return /^[0-9a-z]+$/.test(secret) && secret.length < SECRET_LENGTH;
}

/** A code is at most this long, even with spaces in it, and a link's secret is longer. */
const LONGEST_CODE = 20;

/** The body of `POST /sign-in` for whatever was typed or pasted: a code, or a link of either kind. */
export const signInProof = (text: string) =>
  secretIn(text).length <= LONGEST_CODE && parseFragment(text)?.kind !== 'link'
    ? { code: text.trim() }
    : { link: text.trim() };
