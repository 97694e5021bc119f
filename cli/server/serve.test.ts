import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { createClient } from '../../shared/api/client/index.ts';
import { YARD, YARD_CELLS } from '../../test/support/api.ts';
import { serverOptions } from './options.ts';
import { startServer } from './server.ts';
import { aServerProcess } from './testing/process.ts';

const root = mkdtempSync(join(tmpdir(), 'lawns-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

it('has every acknowledged shot after kill -9, and lets no second server have its folder', async () => {
  const LAWNS_DATA = join(root, 'killed');
  const first = aServerProcess({ LAWNS_DATA });
  const url = await first.url();
  const { code, errors } = await aServerProcess({ LAWNS_DATA }).failure();
  expect(code).not.toBe(0);
  expect(errors.trim()).toMatch(/^.*is held by another server.*$/);

  const { token } = await createClient({ url }).createPlayer({ name: 'Ann' });
  const ann = createClient({ url, token, retries: 0 });
  const link = first.lines.find((line) => line.startsWith(`${url}/host#`));
  expect((await ann.request('POST /host/claim', { body: { link } })).host).toBe(true);
  const { id } = await ann.createGame({ opponents: [{ type: 'me' }], options: { first: 0 } });
  for (const seat of [0, 1]) await ann.place(id, { lawns: YARD }, { seat });
  const acknowledged = [];
  const shots = YARD_CELLS.slice(1).map(async (cell) => {
    await ann.fire(id, cell);
    if (acknowledged.push(cell) === 8) await first.kill('SIGKILL');
  });
  await Promise.allSettled(shots);

  const second = aServerProcess({ LAWNS_DATA });
  const again = createClient({ url: await second.url(), token });
  const stored = (await again.events(id)).flatMap(({ cell }) => cell ?? []);
  expect(acknowledged.length).toBeGreaterThanOrEqual(8);
  expect(stored).toEqual(expect.arrayContaining(acknowledged));
  expect((await again.fire(id, 'A1')).result).not.toBe('missed');
  expect(second.lines.join()).not.toContain('/host#');
  expect(await second.kill('SIGTERM')).toEqual([0, null]);
});

it('says in one line that a port is in use, and frees its folder again', async () => {
  const other = await startServer({ port: 0 });
  onTestFinished(other.close);
  const dataDir = join(root, 'port');
  await expect(startServer({ port: other.port, dataDir })).rejects.toThrow(
    /^Port \d+ is in use.*$/,
  );
  await (await startServer({ port: 0, dataDir })).close();
});

it('lets nobody but itself into the embedded database', async () => {
  const server = await startServer({ port: 0 });
  onTestFinished(server.close);
  const headers = { 'x-amz-target': 'DynamoDB_20120810.ListTables', authorization: 'guess' };
  const reply = await fetch(server.databaseAddress.endpoint, {
    method: 'POST',
    headers,
    body: '{}',
  });
  expect(reply.status).toBe(403);
});

it("with --lan listens everywhere, and links to the Wi-Fi's address", () => {
  const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = () => ({
    lo: at('127.0.0.1', true),
    docker0: at('172.17.0.1'),
    wlan0: at('10.0.0.7'),
  });
  expect(serverOptions({ lan: true }, {}, interfaces)).toMatchObject({
    host: '0.0.0.0',
    linkHost: '10.0.0.7',
  });
  expect(serverOptions({}, {}, interfaces)).toMatchObject({ host: '127.0.0.1', port: 3000 });
  expect(() => serverOptions({ lan: true }, {}, () => ({}))).toThrow('no network');
  expect(() => serverOptions({}, { PORT: '80a' })).toThrow('"80a"');
});

it.each([
  ['a body in chunks', 'Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n1\r\n}\r\n0\r\n\r\n', 201],
  ['no body and no length', '\r\n', 201],
  [
    'chunks past the limit',
    `Transfer-Encoding: chunked\r\n\r\n11000\r\n${' '.repeat(0x11000)}\r\n`,
    413,
  ],
])('answers a request with %s', async (_, rest, status) => {
  const { port, url, close } = await startServer({ port: 0 });
  onTestFinished(close);
  const { token } = await createClient({ url }).createPlayer({ name: 'Ann' });
  const socket = connect(port, '127.0.0.1');
  socket.write(
    `POST /api/v1/games HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${token}\r\n${rest}`,
  );
  const [answer] = await once(socket, 'data');
  socket.destroy();
  expect(String(answer)).toMatch(new RegExp(`^HTTP/1.1 ${status} `));
});

it.each([
  ['of a given length', 'Content-Length: 99\r\n\r\n{'],
  ['in chunks', 'Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n'],
])('does not log a fault of its own when a body %s is cut off', async (_, rest) => {
  const logs = [];
  const { port, close } = await startServer({ port: 0, log: (line) => logs.push(line) });
  onTestFinished(close);
  const socket = connect(port, '127.0.0.1');
  socket.write(`POST /api/v1/players HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\n${rest}`);
  await once(socket, 'data');
  socket.destroy();
  await expect
    .poll(() => logs.find(({ route }) => route === 'POST /players'), { timeout: 10_000 })
    .toMatchObject({ level: 'info', code: 'bad-json' });
});
