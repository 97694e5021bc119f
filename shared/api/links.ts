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

/** The secret in a pasted link, or the text itself if it is the bare secret. */
export function secretIn(text: string): string {
  // Chat apps wrap links in brackets, end sentences after them and escape their `#`.
  return /(?:#|%23)[a-z]+(?:=|%3D)([\w-]+)/i.exec(text)?.[1] ?? text.trim();
}

/** The server and the game that a pasted link leads to. */
export function parseLink(text: string): { origin: string; gameId: string | null } | null {
  const [, origin, gameId] = /(https?:\/\/[^\s/#?<>]+)(?:\/games\/([\w-]+))?/i.exec(text) ?? [];
  return origin ? { origin, gameId: gameId ?? null } : null;
}
