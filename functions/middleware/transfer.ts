import { gzipSync } from 'node:zlib';
import { accepts } from 'hono/accepts';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/compress';
import { createMiddleware } from 'hono/factory';
import { TRANSFER_LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { countAgainst, type RateLimit } from '../store/rate-limit.ts';
import { cameThroughCloudFront } from './provide-context.ts';

const { largeBytes, callerBytesAnHour, serverBytesAnHour } = TRANSFER_LIMITS;

const FOR_A_CALLER: RateLimit = {
  name: 'transfer',
  most: callerBytesAnHour,
  windowSeconds: 60 * 60,
  explanation: message('problems.limits.callerTransfer', { megabytes: callerBytesAnHour / 1e6 }),
};

const FOR_THE_SERVER: RateLimit = {
  ...FOR_A_CALLER,
  most: serverBytesAnHour,
  explanation: message('problems.limits.serverTransfer', { megabytes: serverBytesAnHour / 1e6 }),
};

/**
 * AWS bills each byte that leaves the gateway, whose throttle counts only requests. So a large
 * answer is compressed, and one that does not go through CloudFront is also rationed.
 */
export const limitTransfer = createMiddleware(async (c, next) => {
  await next();
  const { context, address } = c.var;
  if (!context.settings.isBehindGateway || c.req.method !== 'GET' || !c.res.ok) return;

  const plain = Buffer.from(await c.res.arrayBuffer());
  const { headers, status } = c.res;
  const isWorthPacking =
    plain.length > largeBytes &&
    !headers.has('content-encoding') &&
    COMPRESSIBLE_CONTENT_TYPE_REGEX.test(headers.get('content-type') ?? '');
  const isPacked =
    isWorthPacking &&
    accepts(c, { header: 'Accept-Encoding', supports: ['gzip'], default: '' }) === 'gzip';
  const body = isPacked ? gzipSync(plain) : plain;
  headers.delete('content-length');

  if (
    body.length > largeBytes &&
    !cameThroughCloudFront(c.req.raw.headers, context.settings.originSecret)
  ) {
    try {
      // In this order, a caller who is refused uses up nothing of the others' share.
      await countAgainst(context, FOR_A_CALLER, address(), body.length);
      await countAgainst(context, FOR_THE_SERVER, 'everyone', body.length);
    } catch (error) {
      // The refusal would inherit these, and be kept in place of the file.
      for (const name of ['etag', 'content-encoding', 'content-disposition']) headers.delete(name);
      headers.set('cache-control', 'no-store');
      c.res = new Response(null, { headers });
      throw error;
    }
  }
  if (isWorthPacking) headers.append('vary', 'Accept-Encoding');
  if (isPacked) headers.set('content-encoding', 'gzip');
  c.res = new Response(body, { status, headers });
});
