import { expect, onTestFinished, test } from 'vitest';
import { serveOnLoopback } from '../../test/support/loopback.ts';
import { openDatabase } from './database.ts';
import { Table } from './table.ts';

const KEY = { pk: 'health', sk: 'health' };

/** A table whose pool holds several connections. `freeze` says what becomes of them. */
async function aWarmTable() {
  const sockets = new Set();
  const fates = new Map();
  const server = await serveOnLoopback(({ socket }, response) => {
    sockets.add(socket);
    if (fates.has(socket)) fates.get(socket)(socket);
    else response.end('{}');
  });
  onTestFinished(server.stop);
  const credentials = { accessKeyId: 'local', secretAccessKey: 'local' };
  const database = openDatabase('lawns', { endpoint: server.url, region: 'local', credentials });
  const table = new Table(database);
  const read = (count) => Promise.all(Array.from({ length: count }, () => table.get(KEY)));
  await read(6);
  return { read, sockets, freeze: (fate) => sockets.forEach((socket) => fates.set(socket, fate)) };
}

// A frozen Lambda hears nothing of a connection's end, and finds out only by using it.
test.each([
  ['are reset', (socket) => socket.resetAndDestroy()],
  ['stay silent', () => {}],
])('two reads side by side survive a thaw after which all connections %s', async (_, fate) => {
  const { read, sockets, freeze } = await aWarmTable();
  expect(sockets.size).toBeGreaterThanOrEqual(4);
  freeze(fate);
  expect(await read(2)).toEqual([undefined, undefined]);
});

test('sound connections are used again', async () => {
  const { read, sockets } = await aWarmTable();
  const opened = sockets.size;
  await read(2);
  expect(sockets.size).toBe(opened);
});
