import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import type { Player } from '../../shared/api/client/index.ts';
import { jsonFault } from '../../shared/text/json-fault.ts';
import type { Context } from '../command.ts';
import { CliError, hasCode, reasonFor } from '../errors.ts';
import type { Environment } from '../terminal/terminal.ts';

interface Credentials {
  /** The server last signed in to. */
  url?: string;
  /** By server, so that a token is sent to no other. */
  tokens: Record<string, string>;
}

const credentialsPath = (env: Environment) =>
  join(env.LAWNS_CONFIG || envPaths('game-of-lawns', { suffix: '' }).config, 'credentials.json');

export async function readCredentials(env: Environment): Promise<Credentials> {
  const path = credentialsPath(env);
  const unreadable = (why: string) => {
    const detail = `${path} cannot be read: ${why}. Repair it, or move it away and sign in again.`;
    return new CliError('failed', 'bad-credentials-file', detail);
  };
  let text = '';
  let saved: unknown;
  try {
    text = (await readFile(path, 'utf8')).trim();
    saved = JSON.parse(text);
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return { tokens: {} };
    if (!(error instanceof SyntaxError)) throw unreadable(reasonFor(error));
    // The parser's own message would quote the file, tokens and all.
    throw unreadable(whyNotJson(text));
  }
  const fault = faultIn(saved);
  if (fault) throw unreadable(fault);
  return saved as Credentials;
}

async function saveToken(env: Environment, url: string, token: string): Promise<void> {
  const saved = await readCredentials(env);
  // LAWNS_TOKEN goes to the usual server, so while it is set, that server stays the same.
  const usual = env.LAWNS_TOKEN ? saved.url : url;
  await write(env, { url: usual, tokens: { ...saved.tokens, [url]: token } });
}

export async function forgetToken(env: Environment, url: string): Promise<void> {
  const saved = await readCredentials(env);
  const tokens = Object.entries(saved.tokens).filter(([server]) => server !== url);
  await write(env, { ...saved, tokens: Object.fromEntries(tokens) });
}

/** By way of a new file, so that it is never half written, nor open to others for a moment. */
async function write(env: Environment, credentials: Credentials): Promise<void> {
  const path = credentialsPath(env);
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(draft, `${JSON.stringify(credentials, null, 2)}\n`, { mode: 0o600 });
  await rename(draft, path);
}

function faultIn(saved: unknown): string | null {
  const { url, tokens } = Object(saved) as Record<string, unknown>;
  const isText = (value: unknown) => typeof (value ?? '') === 'string';
  if (!(tokens instanceof Object)) return 'it has no "tokens"';
  if (!isText(url)) return 'its "url" is not text';
  return Object.values(tokens).every(isText) ? null : 'one of its "tokens" is not text';
}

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

function whyNotJson(text: string | null): string {
  if (!text) return 'it is empty';
  const fault = jsonFault(text);
  if (!fault) return 'it is not valid JSON';
  return `it is ${fault.isCutOff ? 'cut off' : 'not valid JSON'} at line ${fault.line}`;
}
