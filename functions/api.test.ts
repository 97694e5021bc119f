import { getConnInfo, handle } from 'hono/aws-lambda';
import { beforeAll, expect, it } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { useDatabase } from '../test/support/api.ts';
import { realServices } from './context.ts';
import { createLazyApi } from './lazy-app.ts';

const embedded = useDatabase();
let handler;
beforeAll(() => {
  const services = { ...realServices(embedded.database, {}), log() {} };
  handler = handle(createLazyApi(services, getConnInfo));
});

const invoke = (method, path, fields) =>
  handler({
    rawPath: `/api/v1${path}`,
    headers: { 'sec-fetch-site': 'same-origin' },
    requestContext: { domainName: 'lawns.test', http: { method, sourceIp: '192.0.2.1' } },
    ...fields,
  });

const encoded = (bytes) => ({ body: Buffer.from(bytes).toString('base64'), isBase64Encoded: true });

it.each([
  ['as text', (body) => ({ body })],
  ['in base64', encoded],
])('takes a body %s, and answers with a body and a cookie', async (_, fields) => {
  const reply = await invoke('POST', '/players', fields('{"name": "Бати 🪿", "cookie": true}'));
  expect(reply).toMatchObject({ statusCode: 201, isBase64Encoded: false });
  expect(reply.cookies).toEqual([expect.stringMatching(/^lawns=/)]);
  expect(JSON.parse(reply.body).player.name).toBe('Бати 🪿');
});

it.each([
  ['too-large', { body: JSON.stringify({ name: 'é'.repeat(40_000) }) }],
  ['bad-json', encoded([0x22, 0xe9, 0x22])],
  ['bad-request', {}],
])('refuses a body with %s', async (code, fields) => {
  const reply = await invoke('POST', '/players', fields);
  expect(reply.isBase64Encoded).toBe(false);
  expect(JSON.parse(reply.body).code).toBe(code);
});

it("gives the package's version with its health", async () => {
  const { body } = await invoke('GET', '/health');
  expect(JSON.parse(body)).toEqual({ status: 'ok', version: manifest.version });
});

it('answers HEAD and a 304 with no body', async () => {
  const head = await invoke('HEAD', '/health');
  expect(head).toMatchObject({ statusCode: 200, body: '' });
  const headers = { 'if-none-match': head.headers.etag };
  expect(await invoke('GET', '/health', { headers })).toMatchObject({ statusCode: 304, body: '' });
});

it.each([
  ['GET', '/games/any', 401],
  ['HEAD', '/games/any/', 401],
  ['OPTIONS', '/games/any/shots', 204],
  ['DELETE', '/games/any/shots', 405],
  ['GET', '/games/any/chat', 401],
  ['GET', '/games/any/nothing', 404],
])('answers %s %s with %i, whichever routes are loaded', async (method, path, statusCode) => {
  const reply = await invoke(method, path);
  expect(reply).toMatchObject({ statusCode, headers: { 'access-control-allow-origin': '*' } });
});
