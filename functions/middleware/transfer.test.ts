import { gunzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { HOUR } from '../../shared/engine/clocks/time.ts';
import { TRANSFER_LIMITS } from '../../shared/limits.ts';
import { useFreshDatabase } from '../../test/support/api.ts';
import { realServices } from '../context.ts';
import { onError } from './errors.ts';
import { provideContext } from './provide-context.ts';
import { limitTransfer } from './transfer.ts';

const { largeBytes, callerBytesAnHour, serverBytesAnHour } = TRANSFER_LIMITS;
const embedded = useFreshDatabase();

/** `get` asks for an answer of so many bytes. */
function aServer(settings = { isBehindGateway: true, originSecret: 'honk' }) {
  const clock = { time: Date.now() };
  const services = { ...realServices(embedded.database, settings), now: () => clock.time };
  const app = new Hono()
    .use(provideContext(services, (c) => ({ remote: { address: c.req.query('from') } })))
    .use(limitTransfer)
    .get('/:bytes', (c) =>
      c.body(Buffer.alloc(Number(c.req.param('bytes'))), 200, {
        'content-type': 'text/plain',
        etag: '"a"',
      }),
    )
    .onError(onError);
  const get = (bytes, from = 'ann', headers = {}) =>
    app.request(`/${bytes}?from=${from}`, { headers });
  return { clock, get, statusOf: async (...request) => (await get(...request)).status };
}

test.each([
  ['gzip, deflate, br', largeBytes + 1, 'gzip'],
  ['gzip', largeBytes, null],
  ['gzip;q=0, identity', largeBytes + 1, null],
  ['', largeBytes + 1, null],
])('with Accept-Encoding "%s", %i bytes are encoded as %s', async (accepted, bytes, encoding) => {
  const response = await aServer().get(bytes, 'ann', { 'accept-encoding': accepted });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  const body = Buffer.from(await response.arrayBuffer());
  expect(encoding ? gunzipSync(body) : body).toHaveLength(bytes);
});

test("a caller who has had an hour's bytes gets only small answers, or those through CloudFront", async () => {
  const { clock, get, statusOf } = aServer();
  expect(await statusOf(callerBytesAnHour)).toBe(200);
  const refused = await get(largeBytes + 1);
  expect(await refused.json()).toMatchObject({ status: 429, code: 'too-fast' });
  expect([refused.headers.get('retry-after'), refused.headers.get('etag')]).toEqual(['3600', null]);

  expect(await statusOf(largeBytes)).toBe(200);
  expect(await statusOf(largeBytes + 1, 'bob')).toBe(200);
  expect(await statusOf(largeBytes + 1, 'ann', { 'x-lawns-origin': 'honk' })).toBe(200);
  expect(await statusOf(largeBytes + 1, 'ann', { 'x-lawns-origin': 'quack' })).toBe(429);
  clock.time += HOUR;
  expect(await statusOf(largeBytes + 1)).toBe(200);
});

test('many callers together are bounded too', async () => {
  const { get, statusOf } = aServer();
  for (let sent = 0; sent < serverBytesAnHour; sent += callerBytesAnHour) {
    expect(await statusOf(callerBytesAnHour, sent)).toBe(200);
  }
  expect((await (await get(largeBytes + 1)).json()).detail).toContain('This server sends');
});

test('a local server rations nothing', async () => {
  const { statusOf } = aServer({});
  expect([await statusOf(callerBytesAnHour), await statusOf(largeBytes + 1)]).toEqual([200, 200]);
});
