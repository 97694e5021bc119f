import type { Player } from '../../shared/api/client/index.ts';
import type { Context } from '../command.ts';
import { CliError, reasonFor } from '../errors.ts';
import { credentialsPath, saveToken } from './credentials.ts';

export interface SignIn {
  url: string;
  player: Player;
  token: string;
}

/** Saves the token. If that fails it is shown instead, since it is the only key to the player. */
export async function keepSignIn({ terminal: { env }, out }: Context, { url, token }: SignIn) {
  try {
    await saveToken(env, url, token);
  } catch (error) {
    const detail =
      `${credentialsPath(env)} cannot be written (${reasonFor(error)}).\n` +
      `Keep these, and set them in your environment: LAWNS_URL=${url} LAWNS_TOKEN=${token}`;
    throw new CliError('failed', 'bad-credentials-file', detail, { url, token });
  }
  if (env.LAWNS_TOKEN && env.LAWNS_TOKEN !== token) {
    out.note('LAWNS_TOKEN is set. To use this sign-in, unset it and name the server with --url.');
  }
}
