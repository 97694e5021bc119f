import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { CliError, hasCode, messageOf } from './errors.ts';
import type { Environment } from './terminal.ts';

interface Credentials {
  /** The server last signed in to. */
  url?: string;
  /** By server, so that a token is sent to no other. */
  tokens: Record<string, string>;
}

export const credentialsPath = (env: Environment) =>
  join(env.LAWNS_CONFIG || envPaths('game-of-lawns', { suffix: '' }).config, 'credentials.json');

export async function readCredentials(env: Environment): Promise<Credentials> {
  const path = credentialsPath(env);
  try {
    const saved: unknown = JSON.parse((await readFile(path, 'utf8')).trim());
    if (isCredentials(saved)) return saved;
    throw new Error('it has no "tokens"');
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return { tokens: {} };
    const detail = `${path} cannot be read (${messageOf(error)}). Repair it, or move it away and sign in again.`;
    throw new CliError('failed', 'bad-credentials-file', detail);
  }
}

export async function saveToken(env: Environment, url: string, token: string): Promise<void> {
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

const isCredentials = (value: unknown): value is Credentials =>
  value instanceof Object && 'tokens' in value && value.tokens instanceof Object;
