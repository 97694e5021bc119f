import { createECDH, randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { onTestFinished } from 'vitest';
import { listen, stop } from '../../cli/server/listen.ts';

export const LOOPBACK = { loopbackReceivers: true, publicOrigin: 'https://lawns.test' };

/** A loopback server that keeps what it is sent, until the test ends. */
export async function aReceiver(status = 200) {
  const held = new Set();
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request).catch(() => null);
    if (!bytes) return;
    const got = { path: request.url, headers: request.headers, bytes, text: bytes.toString() };
    receiver.got.push(got);
    receiver.onRequest?.(got);
    if (receiver.status !== 'hang') {
      return response.writeHead(receiver.status, { location: '/moved', ...receiver.headers }).end();
    }
    held.add(response);
    response.on('close', () => held.delete(response));
  });
  const port = await listen(server, 0, '127.0.0.1');
  onTestFinished(() => {
    server.closeAllConnections();
    return stop(server);
  });
  const receiver = {
    port,
    url: `http://127.0.0.1:${port}/hook`,
    /** Or 'hang', to hold each call open. */
    status,
    /** Sent with each answer. */
    headers: {},
    got: [],
    held,
    ids: () => receiver.got.map(({ headers }) => headers['webhook-id']),
    events: () => receiver.got.map(({ text }) => JSON.parse(text)),
    /** Answers the calls that are held, and all later ones. */
    release(answer = 200) {
      receiver.status = answer;
      for (const response of held) response.writeHead(answer).end();
    },
  };
  return receiver;
}

/** A browser's side of Web Push. */
export function aBrowser(endpoint) {
  const privateKey = createECDH('prime256v1');
  const p256dh = privateKey.generateKeys('base64url');
  const auth = randomBytes(16).toString('base64url');
  return {
    subscription: { endpoint, expirationTime: null, keys: { p256dh, auth } },
    read: (bytes) =>
      JSON.parse(ece.decrypt(bytes, { version: 'aes128gcm', privateKey, authSecret: auth })),
  };
}

export const addReceiver = async (player, { url }, more) =>
  (await player.post('/me/receivers', { url, ...more })).body;

export const receiversOf = async (player) => (await player.get('/me/receivers')).body.receivers;
