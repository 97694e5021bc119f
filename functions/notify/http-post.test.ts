import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../shared/engine/core/lists.ts';
import { inEnglish } from '../../shared/messages/in-english.ts';
import { aReceiver, LOOPBACK } from '../../test/support/receiver.ts';
import { MOST_OPEN_CALLS, post } from './http-post.ts';

const payload = { headers: {}, body: 'honk' };
const patient = { timeoutMs: 100_000 };
const TOO_SLOW = { fault: { key: 'deliveries.tooSlow' } };

test('a name is judged by the address that the socket is given', async () => {
  let connections = 0;
  const server = createServer((socket) => void (connections++, socket.destroy()));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  const url = `https://hook.test:${server.address().port}/secret`;
  const options = { ...patient, resolve: async () => ['127.0.0.1'] };

  expect(inEnglish((await post(url, payload, {}, options)).fault)).toMatch(/public internet/);
  expect(connections).toBe(0);
  expect(inEnglish((await post(url, payload, LOOPBACK, options)).fault)).not.toMatch(
    /public|secret|hook/,
  );
  expect(connections).toBe(1);
});

test('a loopback URL that was stored is refused once the setting is off', async () => {
  const receiver = await aReceiver();
  expect(inEnglish((await post(receiver.url, payload, {}, patient)).fault)).toMatch(
    /public internet/,
  );
  expect(receiver.got).toEqual([]);
});

test('a redirect is not followed', async () => {
  const receiver = await aReceiver(307);
  expect(await post(receiver.url, payload, LOOPBACK, patient)).toEqual({ status: 307 });
  expect(receiver.got.map(({ path }) => path)).toEqual(['/hook']);
});

test('localhost works, and so does a password in the URL', async () => {
  const { port, got } = await aReceiver();
  await post(`http://ann:p%40ss@localhost:${port}/`, payload, LOOPBACK, patient);
  expect(got[0].headers).toMatchObject({
    authorization: `Basic ${btoa('ann:p@ss')}`,
    'content-length': '4',
  });
});

test('the time limit covers a silent receiver and a silent name server', async () => {
  const { url } = await aReceiver('hang');
  expect(await post(url, payload, LOOPBACK, { timeoutMs: 20 })).toEqual(TOO_SLOW);
  const silent = { timeoutMs: 20, resolve: () => new Promise(() => undefined) };
  expect(await post('https://hook.test', payload, {}, silent)).toEqual(TOO_SLOW);
});

test('when too many calls hang, the oldest gives way', async () => {
  const calls = new AbortController();
  const hanging = range(MOST_OPEN_CALLS).map(() =>
    post(
      'https://hook.test',
      payload,
      {},
      {
        ...patient,
        signal: AbortSignal.any([calls.signal]),
        resolve: () => new Promise(() => undefined),
      },
    ),
  );
  expect(await post((await aReceiver()).url, payload, LOOPBACK, patient)).toEqual({ status: 200 });
  calls.abort();
  const [oldest, ...others] = await Promise.all(hanging);
  expect(oldest).toEqual(TOO_SLOW);
  expect(others).not.toContainEqual(TOO_SLOW);
});
