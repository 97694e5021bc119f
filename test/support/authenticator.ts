import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const USER_PRESENT = 0x01;
const HAS_CREDENTIAL = 0x40;

const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest();
const encoded = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64url');

/** What a browser at `origin` and its authenticator do for one passkey. It never counts its uses. */
export function anAuthenticator(origin: string) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const rawId = randomBytes(16);
  const names = { id: encoded(rawId), rawId: encoded(rawId), type: 'public-key' as const };
  let userHandle = '';

  const clientData = (type: string, challenge: unknown, at: string) =>
    Buffer.from(JSON.stringify({ type, challenge, origin: at }));
  const header = (flags: number, at: string) =>
    Buffer.concat([sha256(new URL(at).hostname), Buffer.of(flags, 0, 0, 0, 0)]);

  function coseKey() {
    const { x = '', y = '' } = publicKey.export({ format: 'jwk' });
    const [keyType, algorithm, curve] = [1, 3, -1];
    return isoCBOR.encode(
      new Map<number, number | Uint8Array>([
        [keyType, 2],
        [algorithm, -7],
        [curve, 1],
        [-2, Buffer.from(x, 'base64url')],
        [-3, Buffer.from(y, 'base64url')],
      ]),
    );
  }

  return {
    /** The body of `POST /me/passkeys`. With `certificates`, it signs for itself and shows them. */
    create(options: Record<string, unknown>, certificates?: Buffer[]) {
      userHandle = (options.user as { id: string }).id;
      const client = clientData('webauthn.create', options.challenge, origin);
      const maker = Buffer.alloc(16);
      const credential = [maker, Buffer.of(0, rawId.length), rawId, coseKey()];
      const authData = Buffer.concat([
        header(USER_PRESENT | HAS_CREDENTIAL, origin),
        ...credential,
      ]);
      const statement = new Map<string, number | Buffer | Buffer[]>();
      if (certificates) {
        statement.set('alg', -7);
        statement.set('sig', sign('sha256', Buffer.concat([authData, sha256(client)]), privateKey));
        if (certificates.length > 0) statement.set('x5c', certificates);
      }
      const attestation = new Map<string, string | Buffer | typeof statement>([
        ['fmt', certificates ? 'packed' : 'none'],
        ['attStmt', statement],
        ['authData', authData],
      ]);
      const response = {
        clientDataJSON: encoded(client),
        attestationObject: encoded(isoCBOR.encode(attestation)),
      };
      return { credential: { ...names, response } };
    },

    /** The body of `POST /sign-in/passkey`. */
    get({ challenge }: Record<string, unknown>, at = origin) {
      const client = clientData('webauthn.get', challenge, at);
      const authData = header(USER_PRESENT, at);
      const response = {
        clientDataJSON: encoded(client),
        authenticatorData: encoded(authData),
        signature: encoded(sign('sha256', Buffer.concat([authData, sha256(client)]), privateKey)),
        userHandle,
      };
      return { credential: { ...names, response } };
    },
  };
}
