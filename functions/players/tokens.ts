import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { problem } from '../problem.ts';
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
  return player && stored && { player, tokenId: stored.id };
}

/** Adds a token, or gives a new secret to the one that has its id. */
export function withToken(player: StoredPlayer, token: StoredToken): StoredPlayer {
  const { tokens } = player;
  if (tokens.some(({ id }) => id === token.id))
    return withTokenChanged(player, token.id, { hash: token.hash });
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
