import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { logToStdout } from '../../functions/log.ts';
import { signUpCodeSha256 } from '../../functions/players/sign-up-code.ts';
import { quote } from '../../shared/messages/english.ts';
import { lanAddress } from './lan.ts';
import type { ServerOptions } from './server.ts';
import { StartError } from './start-error.ts';

export interface ServeFlags {
  port?: string | number;
  host?: string;
  data?: string;
  lan?: boolean;
  json?: boolean;
}

type Environment = NodeJS.ProcessEnv;

export const dataFolder = (flag: string | undefined, env: Environment = process.env) =>
  resolve(flag || env.LAWNS_DATA || envPaths('game-of-lawns', { suffix: '' }).data);

/** Flags win over the environment. */
export function serverOptions(
  flags: ServeFlags,
  env: Environment = process.env,
  interfaces = networkInterfaces,
): ServerOptions {
  const host = flags.host || env.HOST || (flags.lan ? '0.0.0.0' : '127.0.0.1');
  const linkHost = flags.lan ? lanAddress(interfaces()) : undefined;
  if (flags.lan && !linkHost) {
    throw new StartError('This computer is on no network: join the Wi-Fi, or leave out --lan.');
  }
  const code = env.LAWNS_SIGN_UP_CODE;
  return {
    port: parsePort(String(flags.port ?? (env.PORT || 3000))),
    host,
    linkHost,
    dataDir: dataFolder(flags.data, env),
    log: env.LAWNS_LOG === 'all' ? logToStdout : undefined,
    settings: {
      loopbackReceivers: env.LAWNS_LOOPBACK_RECEIVERS === 'on',
      limitsOff: env.LAWNS_LIMITS === 'off',
      ...(env.LAWNS_PUBLIC_URL && { publicOrigin: parseOrigin(env.LAWNS_PUBLIC_URL) }),
      ...(code && { friendsOnly: true, signUpCodeSha256: signUpCodeSha256(code) }),
    },
  };
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65535) return Number(text);
  throw new StartError(`The port is a number from 0 to 65535, and cannot be ${quote(text)}.`);
}

function parseOrigin(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new StartError(`LAWNS_PUBLIC_URL begins with http:// or https://, unlike ${quote(text)}.`);
}
