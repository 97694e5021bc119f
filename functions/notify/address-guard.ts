import { Resolver } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { message, type Message } from '../../shared/messages/message.ts';
import type { Settings } from '../settings.ts';

type Policy = Pick<Settings, 'loopbackReceivers'>;

export type Resolve = (hostname: string) => Promise<string[]>;

const HTTPS_ONLY = message('deliveries.httpsOnly');
const PUBLIC_ONLY = message('deliveries.publicOnly');

export class ForbiddenAddress extends Error {
  readonly explanation = PUBLIC_ONLY;
}

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** Why this URL may not be called, as far as can be told without looking up its host. */
export function faultInUrl({ protocol, hostname }: URL, policy: Policy): Message | null {
  if (protocol !== 'https:' && protocol !== 'http:') return HTTPS_ONLY;
  // `URL` has already turned 0x7f.1, 2130706433 and their like into four decimal numbers.
  const address = knownAddresses(hostname)?.[0];
  if (address !== undefined) return faultInAddress(address, protocol, policy);
  return protocol === 'https:' ? null : HTTPS_ONLY;
}

function faultInAddress(address: string, protocol: string, policy: Policy): Message | null {
  if (!isIP(address) || !ipaddr.isValid(address)) return PUBLIC_ONLY;
  const parsed = ipaddr.parse(address);
  if (parsed.range() === 'loopback' && policy.loopbackReceivers) return null;
  // Mapped, translated and tunnelled forms have ranges of their own, so none passes as unicast.
  const isPublic =
    parsed.range() === 'unicast' && (parsed instanceof ipaddr.IPv4 || parsed.match(GLOBAL_IPV6));
  if (!isPublic) return PUBLIC_ONLY;
  return protocol === 'https:' ? null : HTTPS_ONLY;
}

/**
 * The socket's own lookup, so that it can connect only to an address that was judged: a name that
 * answers one way to a check and another way to the connection gains nothing.
 */
export function guardedLookup({ protocol }: URL, policy: Policy, resolve = askDns): LookupFunction {
  async function allowed(hostname: string) {
    const found = knownAddresses(hostname) ?? (await resolve(hostname));
    const addresses = found.filter((address) => !faultInAddress(address, protocol, policy));
    if (addresses.length === 0) throw new ForbiddenAddress();
    return addresses.map((address) => ({ address, family: isIP(address) }));
  }
  return (hostname, { all }, answer) => {
    allowed(hostname).then(
      (addresses) =>
        answer(null, all ? addresses : (addresses[0]?.address ?? ''), addresses[0]?.family),
      (error: Error) => answer(error, ''),
    );
  };
}

function knownAddresses(hostname: string): string[] | undefined {
  const bare = hostname.replace(/^\[|\]$/g, '');
  if (isIP(bare)) return [bare];
  return /(^|\.)localhost\.?$/.test(hostname) ? ['127.0.0.1', '::1'] : undefined;
}

/** `dns.lookup` has only a few threads, and one silent name server could block them all. */
const askDns: Resolve = (hostname) => {
  const resolver = new Resolver({ timeout: 1000, tries: 2 });
  // IPv4 first, because a Lambda outside a VPC has nothing else.
  return resolver.resolve4(hostname).catch(() => resolver.resolve6(hostname));
};
