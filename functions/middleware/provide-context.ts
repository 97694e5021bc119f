import { isIPv6 } from 'node:net';
import type { GetConnInfo } from 'hono/conninfo';
import { createMiddleware } from 'hono/factory';
import { expandIPv6 } from 'hono/utils/ipaddr';
import { newContext, type Context, type Services } from '../context.ts';
import { isSameSecret } from '../secrets.ts';

declare module 'hono' {
  /** What every route finds in `c.var`. */
  interface ContextVariableMap {
    context: Context;
    /** Who is calling, as far as rate limits care. */
    address: () => string;
  }
}

export const provideContext = (services: Services, getConnInfo: GetConnInfo) =>
  createMiddleware(async (c, next) => {
    const { originSecret } = services.settings;
    c.set('context', newContext(services, new URL(c.req.url).origin));
    c.set('address', () =>
      callerNetwork(c.req.raw.headers, getConnInfo(c).remote.address ?? '', originSecret),
    );
    await next();
  });

/**
 * The network that a request came from. Anyone can write a forwarding header and send it straight
 * to the gateway, so such a header counts only beside the secret that CloudFront adds.
 */
export function callerNetwork(headers: Headers, peer: string, originSecret?: string): string {
  const isForwarded = cameThroughCloudFront(headers, originSecret);
  return networkOf(isForwarded ? (viewerAddress(headers, peer) ?? peer) : peer);
}

export function cameThroughCloudFront(headers: Headers, originSecret?: string): boolean {
  const proof = headers.get('x-lawns-origin');
  return Boolean(originSecret && proof && isSameSecret(proof, originSecret));
}

function viewerAddress(headers: Headers, peer: string): string | undefined {
  const withPort = headers.get('cloudfront-viewer-address');
  if (withPort) return withPort.replace(/:\d+$/, '').replace(/[[\]]/g, '');
  // The client wrote the first entries. CloudFront appended the viewer, and the gateway its peer.
  const hops =
    headers
      .get('x-forwarded-for')
      ?.split(',')
      .map((hop) => hop.trim()) ?? [];
  return hops.at(-1) === peer ? hops.at(-2) : hops.at(-1);
}

/** One household has a whole IPv6 /64 to pick addresses from. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, '');
  return isIPv6(plain) ? expandIPv6(plain).toLowerCase().split(':').slice(0, 4).join(':') : plain;
}
