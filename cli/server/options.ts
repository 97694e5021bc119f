import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { logToStdout } from '../../functions/log.ts';
import { signUpCodeSha256 } from '../../functions/players/sign-up-code.ts';
import { quote } from '../../shared/text/quote.ts';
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

const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|tailscale|wg)/i;
/** Most home routers hand out the first of these. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** The address by which a phone on the same Wi-Fi most likely reaches this computer. */
function lanAddress(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .filter(({ address }) => !address.startsWith('169.254.'))
      .map(({ address }) => {
        const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
        const rank = range < 0 ? PRIVATE_RANGES.length : range;
        return { address, rank: rank + (VIRTUAL.test(name) ? 10 : 0) };
      }),
  );
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.address;
}
