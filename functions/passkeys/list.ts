import type { Passkey } from '../../shared/api/routes/passkeys.ts';
import { message } from '../../shared/messages/message.ts';
import { problem } from '../problem.ts';
import type { StoredPasskey, StoredPlayer } from '../store/players.ts';

export const presentPasskey = (passkey: StoredPasskey): Passkey => ({
  id: passkey.id,
  name: passkey.name,
  domain: passkey.domain,
  createdAt: new Date(passkey.createdAt).toISOString(),
  usedAt: passkey.usedAt === undefined ? null : new Date(passkey.usedAt).toISOString(),
});

export const presentPasskeys = ({ passkeys = [] }: StoredPlayer) => passkeys.map(presentPasskey);

export function passkeyOf(player: StoredPlayer, id: string): StoredPasskey {
  const passkey = player.passkeys?.find((candidate) => candidate.id === id);
  if (passkey) return passkey;
  throw problem('no-such-passkey', message('passkeys.problems.noSuchPasskey'));
}

export const findCredential = (player: StoredPlayer | undefined, credentialId: string) =>
  player?.passkeys?.find((passkey) => passkey.credentialId === credentialId);

export function withPasskeyChanged(
  player: StoredPlayer,
  id: string,
  change: Partial<StoredPasskey>,
): StoredPlayer {
  const old = passkeyOf(player, id);
  const passkeys = player.passkeys?.map((one) => (one === old ? { ...one, ...change } : one));
  return { ...player, passkeys };
}

export function withoutPasskey(player: StoredPlayer, id: string): StoredPlayer {
  const old = passkeyOf(player, id);
  return { ...player, passkeys: player.passkeys?.filter((one) => one !== old) };
}
