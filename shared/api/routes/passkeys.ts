import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { lineOfText } from '../../text/line-of-text.ts';
import { time } from '../game.ts';
import type { ProblemTable, RouteTable } from '../route.ts';
import { SCOPES } from '../scopes.ts';
import { signedIn, wantsCookie } from './players.ts';

export const passkey = z
  .object({
    id: z.string(),
    name: z.string(),
    domain: z.string().describe('It works only while the server has this name.'),
    createdAt: time,
    usedAt: time.nullable().describe('When it last signed you in.'),
  })
  .meta({ id: 'Passkey' });

export type Passkey = z.output<typeof passkey>;

const name = lineOfText(LIMITS.nameLength);

const base64url = z.string().regex(/^[\w-]+$/, 'must be base64url');

/** Browsers keep adding fields to a credential, so unknown ones are dropped and not refused. */
const credentialWith = <Response extends z.ZodRawShape>(response: Response) =>
  z
    .object({
      id: base64url,
      rawId: base64url,
      type: z.literal('public-key'),
      response: z.object({ clientDataJSON: base64url, ...response }),
    })
    .describe("The browser's `PublicKeyCredential`, as JSON.");

const exampleWith = (response: object) => ({
  credential: {
    id: 'AQID',
    rawId: 'AQID',
    type: 'public-key',
    response: { clientDataJSON: 'e30', ...response },
  },
});

const challenge = z.string().describe(`Works once, within ${LIMITS.passkeyMinutes} minutes.`);

export const passkeyProblems = {
  'bad-passkey': [422, "The browser's answer does not prove a new passkey for this server."],
  'no-passkeys-here': [409, "The server's address is an IP address, which passkeys do not allow."],
  'no-such-passkey': [404, 'You have no passkey with this id.'],
  'too-many-passkeys': [409, `A player has at most ${LIMITS.passkeys} passkeys. Revoke one first.`],
} as const satisfies ProblemTable;

export const passkeyRoutes = {
  'GET /me/passkeys': {
    name: 'listPasskeys',
    summary: 'List your passkeys',
    access: 'player',
    scopes: ['account'],
    answer: z.object({
      passkeys: z.array(passkey),
      origin: z.string().describe('The only address at which a passkey can be made or used.'),
    }),
  },
  'POST /me/passkey-options': {
    name: 'startPasskey',
    summary: 'Begin to make a passkey',
    description: "The answer is WebAuthn's `PublicKeyCredentialCreationOptionsJSON`.",
    access: 'player',
    scopes: SCOPES,
    answer: z.looseObject({ challenge }),
    problems: ['no-passkeys-here', 'too-many-passkeys', 'too-fast'],
  },
  'POST /me/passkeys': {
    name: 'addPasskey',
    summary: 'Add the passkey that the browser has made',
    description: 'Sent again, it answers with the same passkey.',
    access: 'player',
    // Whoever signs in with it gets every scope.
    scopes: SCOPES,
    body: z.strictObject({
      credential: credentialWith({ attestationObject: base64url }),
      name: name.optional().describe("By default, the browser's."),
    }),
    example: exampleWith({ attestationObject: 'oA' }),
    status: 201,
    answer: passkey,
    problems: ['bad-passkey', 'no-passkeys-here', 'too-many-passkeys', 'too-fast'],
  },
  'PATCH /me/passkeys/{passkeyId}': {
    name: 'renamePasskey',
    summary: 'Rename a passkey',
    access: 'player',
    scopes: ['account'],
    body: z.strictObject({ name }),
    example: { name: 'old phone' },
    answer: passkey,
    problems: ['no-such-passkey'],
  },
  'DELETE /me/passkeys/{passkeyId}': {
    name: 'revokePasskey',
    summary: 'Revoke a passkey, at once',
    description: 'Browsers that it has signed in stay so, until you revoke their tokens.',
    access: 'player',
    scopes: ['account'],
    status: 204,
    answer: z.void(),
    problems: ['no-such-passkey'],
  },
  'POST /sign-in/passkey-options': {
    name: 'startPasskeySignIn',
    summary: 'Begin to sign in with a passkey',
    description: "The answer is WebAuthn's `PublicKeyCredentialRequestOptionsJSON`.",
    access: 'open',
    answer: z.looseObject({ challenge }),
    problems: ['no-passkeys-here', 'too-fast'],
  },
  'POST /sign-in/passkey': {
    name: 'signInWithPasskey',
    summary: 'Get a new token with a passkey',
    description: 'If the answer is lost, begin again.',
    access: 'open',
    body: z.strictObject({
      credential: credentialWith({
        authenticatorData: base64url,
        signature: base64url,
        userHandle: base64url,
      }),
      cookie: wantsCookie,
    }),
    example: exampleWith({ authenticatorData: 'AQID', signature: 'AQID', userHandle: 'AQID' }),
    status: 201,
    answer: signedIn,
    problems: ['bad-sign-in', 'no-passkeys-here', 'wrong-origin', 'too-many-tokens', 'too-fast'],
  },
} as const satisfies RouteTable;
