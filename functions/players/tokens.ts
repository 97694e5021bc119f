import { SCOPES, type Scope } from '../../shared/api/scopes.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { problem } from '../problem.ts';
import { keyReused } from '../receipts.ts';
import { hashOf, newSecret } from '../secrets.ts';
import { loadPlayer, type StoredPlayer, type StoredToken } from '../store/players.ts';
import type { Table } from '../store/table.ts';

/** The prefix lets a secret scanner, or a person, see what a leaked token is. */
const TOKEN = /^lawns_([0-9a-z]{16})_[0-9a-z]{26}$/;

export const badToken = () => problem('bad-token', message('problems.technical.badToken'));

export function issueToken(playerId: string, details: Omit<StoredToken, 'hash'>) {
  const token = `lawns_${playerId}_${newSecret()}`;
  return { token, stored: { ...details, hash: hashOf(token) } };
}

export async function findToken(table: Table, token: string) {
  const playerId = TOKEN.exec(token)?.[1];
  const player = playerId === undefined ? undefined : await loadPlayer(table, playerId);
  const hash = hashOf(token);
  const stored = player?.tokens.find((candidate) => candidate.hash === hash);
  return player && stored && { player, tokenId: stored.id, scopes: scopesOf(stored) };
}

/** Tells a token whose player has been deleted from one that was revoked. */
export async function hasLostItsPlayer(table: Table, token: string): Promise<boolean> {
  const playerId = TOKEN.exec(token)?.[1];
  return playerId !== undefined && !(await loadPlayer(table, playerId));
}

export const scopesOf = ({ scopes }: StoredToken): readonly Scope[] => scopes ?? SCOPES;

export function requireScopes(held: readonly Scope[], needed: readonly Scope[]): void {
  const missing = needed.filter((scope) => !held.includes(scope));
  if (missing.length === 0) return;
  const why = message('problems.technical.missingScope', { missing, count: missing.length });
  throw problem('missing-scope', why);
}

/** Adds a token, or gives a new secret to the one that has its id. */
export function withToken(player: StoredPlayer, token: StoredToken): StoredPlayer {
  const { tokens } = player;
  if (tokens.some(({ id }) => id === token.id)) return withNewSecret(player, token);
  if (tokens.length < LIMITS.tokens) return { ...player, tokens: [...tokens, token] };
  if (token.type === 'script') {
    throw problem(
      'too-many-tokens',
      message('problems.account.tooManyTokens', { most: LIMITS.tokens }),
    );
  }
  // A browser always gets in, since its owner may have no other way to revoke anything.
  const oldest = tokens.find(({ type }) => type === 'browser') ?? tokens[0];
  return { ...player, tokens: [...tokens.filter((other) => other !== oldest), token] };
}

/** A key outlives its receipt, and must not then yield the secret of a token with other scopes. */
export function withNewSecret(player: StoredPlayer, token: StoredToken): StoredPlayer {
  if (scopesOf(tokenOf(player, token.id)).join() !== scopesOf(token).join()) throw keyReused();
  return withTokenChanged(player, token.id, { hash: token.hash });
}

export function withTokenChanged(player: StoredPlayer, id: string, change: Partial<StoredToken>) {
  const old = tokenOf(player, id);
  const tokens = player.tokens.map((token) => (token === old ? { ...token, ...change } : token));
  return { ...player, tokens };
}

export const withoutToken = (player: StoredPlayer, id: string): StoredPlayer => ({
  ...player,
  tokens: player.tokens.filter((token) => token.id !== id),
});

export function tokenOf(player: StoredPlayer, id: string): StoredToken {
  const token = player.tokens.find((candidate) => candidate.id === id);
  if (token) return token;
  throw problem('no-such-token', message('problems.account.noSuchToken'));
}
